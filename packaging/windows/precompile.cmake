# For a library of many small files, which would spend most of its time on the standard headers.
set(headers algorithm array cmath functional map memory set sstream string vector)
list(TRANSFORM headers REPLACE ".+" "$<$<COMPILE_LANGUAGE:CXX>:<\\0$<ANGLE-R>>")
cmake_language(EVAL CODE
  "cmake_language(DEFER CALL target_precompile_headers ${PRECOMPILE} PRIVATE [[${headers}]])")
