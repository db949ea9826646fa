# rect_embed(TARGET SYMBOL FILE...) compiles the text files, joined in order, into the target
# as `const char SYMBOL[]`. The build runs this same file as a script to write the source.

if(CMAKE_SCRIPT_MODE_FILE)
    set(bytes "")
    foreach(input IN LISTS INPUTS)
        file(READ "${input}" hex HEX)
        string(REGEX REPLACE "(..)" "'\\\\x\\1'," hex "${hex}")
        string(APPEND bytes "${hex}\n")
    endforeach()
    file(WRITE "${OUTPUT}" "const char ${SYMBOL}[] = {\n${bytes}0};\n")
    return()
endif()

function(rect_embed target symbol)
    set(inputs ${ARGN})
    list(TRANSFORM inputs PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DINPUTS=${inputs}" "-DOUTPUT=${output}" "-DSYMBOL=${symbol}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${inputs} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
