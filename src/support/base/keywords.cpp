#include "support/base/keywords.hpp"

#include <algorithm>
#include <array>

#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace text {
namespace {

using Spellings = std::pair<std::string_view, std::string_view>;
constexpr auto keywords = std::to_array<Spellings>({{"DECK", "BARALHO"},
                                                    {"DEPTH", "PROFUNDIDADE"},
                                                    {"FILE", "ARQUIVO"},
                                                    {"NAME", "NOME"},
                                                    {"SECONDS", "SEGUNDOS"},
                                                    {"TEXT", "TEXTO"},
                                                    {"WORDS", "PALAVRAS"},
                                                    {"YEAR", "ANO"},
                                                    {"analyze", "analisar"},
                                                    {"balanced", "equilibrada"},
                                                    {"black", "preto"},
                                                    {"blue", "azul"},
                                                    {"both", "ambos"},
                                                    {"brief", "breve"},
                                                    {"cards", "cartas"},
                                                    {"clock", "relógio"},
                                                    {"computer", "computador"},
                                                    {"convert", "converter"},
                                                    {"deck", "baralho"},
                                                    {"drill", "treinar"},
                                                    {"explore", "explorar"},
                                                    {"fair", "valendo"},
                                                    {"games", "jogos"},
                                                    {"handicap", "vantagem"},
                                                    {"learn", "aprender"},
                                                    {"level", "nível"},
                                                    {"marks", "marcas"},
                                                    {"match", "série"},
                                                    {"no", "não"},
                                                    {"none", "nenhum"},
                                                    {"open", "abrir"},
                                                    {"opening", "abertura"},
                                                    {"pass", "passar"},
                                                    {"position", "posição"},
                                                    {"progress", "progresso"},
                                                    {"puzzles", "problemas"},
                                                    {"red", "vermelho"},
                                                    {"resume", "continuar"},
                                                    {"review", "revisar"},
                                                    {"solve", "resolver"},
                                                    {"threats", "ameaças"},
                                                    {"white", "branco"},
                                                    {"yes", "sim"}});

}  // namespace

std::string portuguese_keyword(std::string_view keyword) {
    const auto* found = std::ranges::find(keywords, keyword, &Spellings::first);
    return std::string(found == keywords.end() ? keyword : found->second);
}

std::string shown_keyword(std::string_view keyword) {
    return in_portuguese() ? portuguese_keyword(keyword) : std::string(keyword);
}

bool is_keyword(std::string_view typed, std::string_view keyword) {
    const auto word = searchable(typed);
    return word == keyword || word == searchable(portuguese_keyword(keyword));
}

}  // namespace text
