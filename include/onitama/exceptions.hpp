#pragma once

#include <stdexcept>

namespace onitama {

/// The base of the four exceptions below. A move is checked for them in the order shown.
class OnitamaGameException : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The game is over, or the piece is the other player's.
class IncorrectTurnOrderException : public OnitamaGameException {
public:
    using OnitamaGameException::OnitamaGameException;
};

/// No piece stands at that position.
class InvalidPieceException : public OnitamaGameException {
public:
    using OnitamaGameException::OnitamaGameException;
};

/// The card is not in the mover's hand, or a deck is not fit to play with.
class InvalidCardException : public OnitamaGameException {
public:
    using OnitamaGameException::OnitamaGameException;
};

/// The offset is not on the card, leaves the board or lands on the mover's own piece; or the
/// mover passes while a move exists.
class IllegalMovementException : public OnitamaGameException {
public:
    using OnitamaGameException::OnitamaGameException;
};

}  // namespace onitama
