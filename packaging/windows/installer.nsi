; Installs for one user, so it needs no administrator. The script named build defines VERSION,
; FILES (the folder to install), REMOVE (the lines that remove it) and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define PROGRAM "$INSTDIR\albilande.exe"
!define UNINSTALLER "$INSTDIR\uninstall-albilande.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Albilande"

Name Albilande
OutFile "${OUTPUT}"
BrandingText "Albilande ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Albilande"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON albilande.ico
!define MUI_UNICON albilande.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP panel.bmp
!define MUI_DIRECTORYPAGE_TEXT_TOP "Albilande will be installed in this folder, for you alone. \
  Your campaigns are kept apart from it, in Documents."
!define MUI_FINISHPAGE_TITLE "Albilande is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu.$\n$\nIt is free software, and so \
  are Qt and the other libraries that it uses. Their terms are in its licences folder."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Albilande now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Albilande will be removed. Your campaigns, scenarios, photos \
  and settings will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Albilande
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Albilande's installer"
VIAddVersionKey LegalCopyright "The Albilande project"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Albilande is open. Close it, and then choose Retry." \
      /SD IDCANCEL IDRETRY +2
    Abort "Albilande is still open."
  ${Loop}
!macroend

!macro AddFileType suffix type description
  WriteRegStr HKCU "Software\Classes\${suffix}" "" "${type}"
  WriteRegStr HKCU "Software\Classes\${type}" "" "${description}"
  WriteRegStr HKCU "Software\Classes\${type}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "Software\Classes\${type}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro RemoveFileType suffix type
  DeleteRegKey HKCU "Software\Classes\${type}"
  ReadRegStr $0 HKCU "Software\Classes\${suffix}" ""
  ${If} $0 == "${type}"
    DeleteRegKey HKCU "Software\Classes\${suffix}"
  ${EndIf}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "Albilande needs Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; An earlier release knows best which files are its own.
  ${If} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "$SMPROGRAMS\Albilande.lnk" "${PROGRAM}"

  !insertmacro AddFileType .albilande Albilande.Campaign "Albilande campaign"
  !insertmacro AddFileType .albilande-pack Albilande.Pack "Albilande pack"
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${ENTRY}" DisplayName Albilande
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Albilande project"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVE}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Albilande.lnk"

  !insertmacro RemoveFileType .albilande Albilande.Campaign
  !insertmacro RemoveFileType .albilande-pack Albilande.Pack
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
