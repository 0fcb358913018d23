cmake_minimum_required(VERSION 3.16)
project(gridnav_engine LANGUAGES CXX)

find_package(gridnav 0.1 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)

add_executable(engine main.cpp)
target_compile_features(engine PRIVATE cxx_std_17)
target_compile_definitions(engine PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(engine PRIVATE gridnav::gridnav SDL2::SDL2 Threads::Threads)
