# Builds the C tests against an installed package, for an emulator to run.
cmake_minimum_required(VERSION 3.16)
project(gridnav_c_tests LANGUAGES C)
enable_testing()

find_package(gridnav REQUIRED)
find_package(Threads REQUIRED)
add_compile_definitions(CALLS=100000) # the native run makes the full million random calls

function(add_c_test name source library)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${library} Threads::Threads m)
  add_test(NAME ${name} COMMAND ${name} ${ARGN})
endfunction()

file(GLOB sources ../capi/ctest/*.c)
if(NOT sources)
  message(FATAL_ERROR "capi/ctest has no tests")
endif()
if(NOT WIN32)
  file(GLOB linux_sources ../capi/ctest/linux/*.c)
endif()

foreach(source IN LISTS sources linux_sources)
  get_filename_component(name ${source} NAME_WE)
  if(name STREQUAL reload)
    add_c_test(${name} ${source} "${CMAKE_DL_LIBS}" $<TARGET_FILE:gridnav::gridnav>)
    target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:gridnav::gridnav,INTERFACE_INCLUDE_DIRECTORIES>)
  else()
    add_c_test(${name} ${source} gridnav::gridnav)
  endif()
endforeach()

add_c_test(static_example ../examples/c/main.c gridnav::static)
