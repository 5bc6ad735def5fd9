# Carom's own side is built with the tests too, so that it cannot fall out of date. The peers are slow to compile.
add_library(carom_bench_own OBJECT main.c shapes.c space.c gas.c piles.c pairs.c frames.c trying.c soak.c)
target_link_libraries(carom_bench_own PUBLIC carom_app)

if(CAROM_BUILD_BENCH)
  enable_language(CXX)
  find_library(BOX2D box2d REQUIRED)
  find_library(CHIPMUNK chipmunk REQUIRED)
  add_executable(carom_bench chipmunk.c chipmunk_space.c box2d.cpp box2d_tree.cpp cgal.cpp)
  target_compile_features(carom_bench PRIVATE cxx_std_17)
  target_link_libraries(carom_bench PRIVATE carom_bench_own ${BOX2D} ${CHIPMUNK})
endif()
