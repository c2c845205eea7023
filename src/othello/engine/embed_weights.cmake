# Writes weights.bin as a string literal, which compiles far faster than a list of numbers.
file(READ weights.bin hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
file(WRITE ${OUTPUT} "#include \"othello/engine/patterns.hpp\"

othello::engine::Weights othello::engine::built_in_weights() {
    static constexpr char bytes[] = \"${bytes}\";
    static_assert(sizeof bytes - 1 == weight_count, \"weights.bin does not fit the patterns\");
    return Weights(reinterpret_cast<const std::int8_t*>(bytes), weight_count);
}
")
