# Language level, warnings and sanitizers for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # a layer compiles without waiting for those that it uses

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wvla -Wundef -Wwrite-strings)
# Fused multiply-add rounds differently, and results must not depend on the processor.
add_compile_options(-ffp-contract=off)

if(RECT_WERROR)
    add_compile_options(-Werror)
endif()
if(RECT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(RECT_SANITIZE_THREADS)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

# For a program that the tests start thousands of times: gcc's sanitizers start a fifth faster
# when they are linked in, as clang's always are.
function(rect_started_often program)
    if(RECT_SANITIZE)
        target_link_options(${program} PRIVATE
                            "$<$<C_COMPILER_ID:GNU>:-static-libasan;-static-libubsan>")
    endif()
endfunction()
