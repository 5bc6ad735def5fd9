enable_language(CXX)
find_library(BOX2D box2d REQUIRED)
find_library(CHIPMUNK chipmunk REQUIRED)
add_executable(carom_bench main.c shapes.c space.c gas.c piles.c pairs.c frames.c soak.c
               chipmunk.c chipmunk_space.c box2d.cpp box2d_tree.cpp cgal.cpp)
target_compile_features(carom_bench PRIVATE cxx_std_17)
target_link_libraries(carom_bench PRIVATE carom_app ${BOX2D} ${CHIPMUNK})
