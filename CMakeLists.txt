# Has Cargo build the libraries, and gives the targets cutfill::static and cutfill::shared, both to
# add_subdirectory and FetchContent and, once installed, to find_package and pkg-config.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(cutfill VERSION ${version} LANGUAGES C)

set(CUTFILL_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not this machine")
set(CUTFILL_CARGO_FOLDER "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")
set(CUTFILL_CARGO_PROFILE dist CACHE STRING "Cargo's profile: dist is for shipping, and release is quicker to build")
option(CUTFILL_DEFAULT_FEATURES "Whether the library has its optional parts; OFF leaves the core alone" ON)
set(CUTFILL_FEATURES "" CACHE STRING "A list of features of cutfill-ffi to add")
option(CUTFILL_INSTALL "Whether installing includes cutfill" ${PROJECT_IS_TOP_LEVEL})
find_program(CUTFILL_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin" REQUIRED)

set(environment "CARGO_TARGET_DIR=${CUTFILL_CARGO_FOLDER}")
if(CUTFILL_RUST_TARGET)
  string(TOUPPER "CARGO_TARGET_${CUTFILL_RUST_TARGET}_LINKER" linker)
  string(REPLACE "-" "_" linker "${linker}")
  if(NOT MSVC AND NOT DEFINED ENV{${linker}})
    list(APPEND environment "${linker}=${CMAKE_C_COMPILER}")
  endif()
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "cutfill: set CUTFILL_RUST_TARGET, as in aarch64-unknown-linux-gnu")
endif()

set(pack_options --profile "${CUTFILL_CARGO_PROFILE}")
if(NOT CUTFILL_DEFAULT_FEATURES)
  list(APPEND pack_options --no-default-features)
endif()
foreach(feature IN LISTS CUTFILL_FEATURES)
  list(APPEND pack_options --features "${feature}")
endforeach()

set(built "${PROJECT_BINARY_DIR}/lib")
include(cmake/cutfill-targets.cmake)
cutfill_add_targets("${PROJECT_SOURCE_DIR}/include" "${built}" "${built}" GLOBAL)
list(TRANSFORM CUTFILL_LINKED_FILES PREPEND "${built}/")
list(TRANSFORM CUTFILL_LOADED_FILES PREPEND "${built}/")

# It always runs: Cargo knows what is out of date, and files that are unchanged are not touched.
add_custom_target(cutfill_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${CUTFILL_CARGO}" pack ${pack_options} --into "${built}" ${CUTFILL_RUST_TARGET}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS ${CUTFILL_LINKED_FILES} ${CUTFILL_LOADED_FILES}
  USES_TERMINAL VERBATIM)
add_dependencies(cutfill::static cutfill_cargo)
add_dependencies(cutfill::shared cutfill_cargo)

if(CUTFILL_INSTALL)
  include(cmake/install.cmake)
endif()
