# Builds tests/package/consumer in a folder of its own, runs it, and checks its picture.
# WAY is find_package or FetchContent. WORK stays the same between runs, so that ccache can help.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
file(COPY ${SOURCE}/examples/cpp/ DESTINATION ${WORK}/consumer PATTERN CMakeLists.txt EXCLUDE)
file(COPY ${SOURCE}/tests/package/consumer DESTINATION ${WORK})

if(WAY STREQUAL "find_package")
  run(${CMAKE_COMMAND} --install ${BINARY} --component library --prefix ${WORK}/staged)
  file(RENAME ${WORK}/staged ${WORK}/moved)
  set(options -DCMAKE_PREFIX_PATH=${WORK}/moved)

  file(GLOB_RECURSE headers ${WORK}/moved/include/*)
  foreach(header ${headers})
    file(STRINGS ${header} includes REGEX "^#include")
    list(FILTER includes EXCLUDE REGEX "<(tamaya/.*|[a-z_]+)>")
    if(includes)
      message(FATAL_ERROR "${header} needs more than the standard library: ${includes}")
    endif()
  endforeach()
else()
  # A repository of the working tree, so that changes are tested before they are committed.
  file(COPY ${SOURCE}/CMakeLists.txt ${SOURCE}/cmake ${SOURCE}/include ${SOURCE}/src DESTINATION ${WORK}/tamaya)
  set(git git -C tamaya -c user.name=test -c user.email=test@localhost -c commit.gpgSign=false)
  run(${git} init --quiet --initial-branch main)
  run(${git} add --all)
  run(${git} commit --quiet --no-verify --message snapshot)
  set(options -DTAMAYA_URL=file://${WORK}/tamaya -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
              -DCMAKE_DISABLE_FIND_PACKAGE_fmt=ON --no-warn-unused-cli)
  # No optimisation and one instruction set keep this second build of the library short.
  list(APPEND options -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-DHWY_COMPILE_ONLY_STATIC)
  set(FLAGS "")
endif()

run(${CMAKE_COMMAND} -S consumer -B build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
    -DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER} "-DCMAKE_CXX_FLAGS=${FLAGS}" ${options})
run(${CMAKE_COMMAND} --build build)
run(build/hello)
run(${COMPARE} hello.png ${SOURCE}/docs/images/library/hello.png)
file(REMOVE_RECURSE ${WORK})
