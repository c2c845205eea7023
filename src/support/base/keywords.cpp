#include <algorithm>
#include <array>

#include "support/base/strings.hpp"
#include "support/base/translate.hpp"
#include "support/base/unicode.hpp"

namespace text {
namespace {

/// Each entry is a keyword, its Portuguese, and any other spellings that are understood.
// clang-format off
constexpr auto vocabulary = std::to_array<std::string_view>({
    "DECK BARALHO", "DEPTH PROFUNDIDADE", "FILE ARQUIVO", "NAME NOME", "OPTION OPÇÃO",
    "PLACE LUGAR", "SECONDS SEGUNDOS", "SIGN SINAL", "SQUARES CASAS", "TEXT TEXTO", "VALUE VALOR",
    "WORDS PALAVRAS", "YEAR ANO", "analyze analisar", "as como --as", "back voltar",
    "balanced equilibrada", "black preto", "blue azul",
    "board tabuleiro row column square linha coluna casa", "both ambos", "brief breve",
    "cards cartas", "clear limpar", "clock relógio", "comment comentar", "computer computador",
    "convert converter", "copy copiar", "deck baralho", "delete apagar", "done pronto",
    "draw empate", "drill treinar", "edit editar", "empty vazio", "explore explorar",
    "export exportar", "fair valendo", "find buscar filter", "flip girar", "games jogos", "go ir",
    "handicap vantagem", "help ajuda ? rules commands regras", "hint dica",
    "learn aprender tutorial lessons tips licoes", "level nível", "mark marcar", "marks marcas",
    "match série", "moves lances jogadas", "new novo nova", "next próximo skip", "no não n",
    "none nenhum no n off nenhuma nao", "oops ops opa takeback take-back take", "open abrir",
    "opening abertura", "pass passar passo pa ps --", "pause pausar pausa", "play jogar",
    "player jogador --player", "position posição", "progress progresso", "promote promover",
    "puzzles problemas puzzle", "quit sair q exit", "red vermelho", "redo refazer r",
    "rematch revanche again restart recomecar", "resign desistir giveup abandonar",
    "resume continuar retomar", "review revisar revisao", "save salvar", "score placar",
    "set definir", "setup configurar", "since desde --since", "solution solução answer",
    "solve resolver", "standings classificação stats", "start início", "study estudar",
    "threats ameaças", "transcript transcrição", "turn vez", "undo desfazer u", "values valores",
    "white branco", "why porquê", "yes sim y s",
});
// clang-format on

}  // namespace

std::vector<std::string_view> spellings_of(std::string_view keyword) {
    for (const std::string_view entry : vocabulary) {
        if (entry.substr(0, entry.find(' ')) == keyword) return split(entry);
    }
    return {keyword, keyword};
}

std::string shown_keyword(std::string_view keyword) {
    return std::string(in_portuguese() ? spellings_of(keyword)[1] : keyword);
}

bool is_keyword(std::string_view typed, std::string_view keyword) {
    return std::ranges::count(spellings_of(keyword), searchable(trim(typed)), searchable) > 0;
}

}  // namespace text
