# Each top folder is a layer: one static library, and for a tool a thin program around it.

# rect_layer(NAME [USES layer...]) builds every .c file under this folder except main.c.
# A layer's include path holds links to its own folder and to those it uses, and no others,
# so an include that points the wrong way does not compile.
function(rect_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    # The starter bots are programs of their own.
    list(FILTER sources EXCLUDE REGEX "/${name}/(main\\.c|cli/main\\.c|bots/[^/]*)$")
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME rect_${name})

    set(visible "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${visible}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${visible}/${name}" SYMBOLIC)
    target_include_directories(${name} PUBLIC "${visible}")
    target_link_libraries(${name} PUBLIC ${layer_USES})
endfunction()

# rect_program(PROGRAM LAYER MAIN) links the file with `main` to the layer, and installs it.
function(rect_program program layer main)
    add_executable(${program} ${main})
    target_link_libraries(${program} PRIVATE ${layer})
    set_target_properties(${program} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    rect_started_often(${program})
    install(TARGETS ${program})
endfunction()
