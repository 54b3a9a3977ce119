# The compiler settings that every target of the project shares.
function(tamaya_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_STANDARD 20)
  # A fused multiply-add rounds differently, so replays would depend on the processor.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow)
  # A project that sets no build type would otherwise get a library many times slower.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
  target_include_directories(${target} PRIVATE ${Tamaya_SOURCE_DIR}/src)
endfunction()

# The static library tamaya_<folder>, from all sources under the current folder.
# The other arguments go to target_link_libraries.
function(tamaya_folder folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(NOT sources)
    add_library(tamaya_${folder} INTERFACE)
    return()
  endif()
  add_library(tamaya_${folder} STATIC ${sources})
  tamaya_configure(tamaya_${folder})
  target_include_directories(tamaya_${folder} PUBLIC $<BUILD_INTERFACE:${Tamaya_SOURCE_DIR}/include>)
  if(ARGN)
    target_link_libraries(tamaya_${folder} ${ARGN})
  endif()
endfunction()
