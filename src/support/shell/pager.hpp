#pragma once

#include "support/shell/shell.hpp"

namespace shell {

/// What a page shows. A page of text stops the clocks, and a page with the position does not.
enum class PageOf { Text, Position };

/// Shows a text that may be taller than the screen. Plain mode just prints it.
void show_page(Shell& shell, std::string page, PageOf subject = PageOf::Text);

/// How many rows a key moves through a list of which `page` rows show. 0 for other keys.
int scroll_step(const terminal::Event& event, int page);

}  // namespace shell
