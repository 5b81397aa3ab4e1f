set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# The generator expression stops multi-configuration generators from adding a subfolder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive- /bigobj $<$<BOOL:${NORIPAN_WERROR}>:/WX>)
    add_compile_definitions(NOMINMAX)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${NORIPAN_WERROR}>:-Werror>)
    # Fused multiply-add would make seeded results differ between processors.
    add_compile_options(-ffp-contract=off)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT MSVC)
    # Qt's own logging macros use this extension.
    add_compile_options(-Wno-gnu-zero-variadic-macro-arguments)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 warns falsely inside std::string's operator+ (GCC bug 105329).
    add_compile_options(-Wno-restrict)
endif()

if(NORIPAN_SANITIZE)
    add_compile_options(
        -fsanitize=${NORIPAN_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${NORIPAN_SANITIZE})
endif()
