# The portable C and C++ tests, for any system and compiler that CMake knows.
cmake_minimum_required(VERSION 3.21)
project(cutfill_tests LANGUAGES C CXX)
enable_testing()

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
add_subdirectory("${root}" cutfill)

function(cutfill_test source kind)
  cmake_path(GET source STEM name)
  add_executable(${name}_${kind} ${source})
  target_compile_features(${name}_${kind} PRIVATE c_std_11 cxx_std_17)
  target_link_libraries(${name}_${kind} PRIVATE cutfill::${kind} $<$<NOT:$<BOOL:${WIN32}>>:m>)
  if(WIN32 AND kind STREQUAL "shared")
    add_custom_command(TARGET ${name}_${kind} POST_BUILD
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different $<TARGET_FILE:cutfill::shared> $<TARGET_FILE_DIR:${name}_${kind}>)
  endif()
  add_test(NAME ${name}_${kind} COMMAND ${name}_${kind} WORKING_DIRECTORY "${root}")
endfunction()

cutfill_test(c/selftest.c static)
cutfill_test(cpp/wrapper.cpp static)
foreach(test selftest api routes lines changes server meshes refusals float_mode)
  cutfill_test(c/${test}.c shared)
endforeach()
