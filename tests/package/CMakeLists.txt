foreach(way find_package FetchContent)
  add_test(NAME package.${way}
           COMMAND ${CMAKE_COMMAND} -DWAY=${way} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${way}
                   -DSOURCE=${Tamaya_SOURCE_DIR} -DBINARY=${Tamaya_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
                   -DCOMPILER=${CMAKE_CXX_COMPILER} -DLAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
                   -DFLAGS=${CMAKE_CXX_FLAGS_RELEASE} -DCOMPARE=$<TARGET_FILE:compare_pictures>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
endforeach()

add_test(NAME package.debian COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/debian_test.sh ${Tamaya_BINARY_DIR})
