file(GLOB_RECURSE files CONFIGURE_DEPENDS *.ttf)
albilande_resources(assets ${files})
