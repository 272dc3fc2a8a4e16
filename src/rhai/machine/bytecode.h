// A compiled script: instructions for a stack machine, and the tables that they refer to.
//
// A function's frame is its local slots, with its stack above them. A top-level variable, and one that a
// closure captures, lives in a cell instead. Cells are known by their numbers, so nothing forms a cycle.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "rhai/machine/call_site.h"
#include "rhai/syntax/position.h"
#include "rhai/value.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {

/// Each comment gives the meaning of `index`, and then what the instruction takes from the stack.
enum class Code : std::uint8_t {
  push_constant,      // constant
  push_local,         // slot
  push_two_locals,    // the second slot; `slot` is the first
  push_variable,      // place
  store_local,        // slot; value
  store_global,       // cell; value
  make_cell,          // slot, whose value it moves to a new cell and replaces with the cell's number
  drop,               // count; that many values
  drop_beneath,       // count; that many values, and one above them that it keeps
  make_array,         // count; items
  make_map,           // constant, a map with the keys; a value for each key
  make_closure,       // function; the cells that it captures
  unary,              // operand
  binary,             // left, right
  binary_constant,    // constant, the right operand; left
  append_text,        // string, any value
  read_part,          // whole, key
  read_property,      // call site; whole
  update_local,       // slot; value
  assign,             // place; keys, value
  call,               // call site; arguments
  call_at,            // place; keys, a gap for the receiver, the other arguments
  recall,             // address, to skip to with the answer numbered `slot` if that is known
  remember,           // the answer, numbered `slot`, which it keeps
  jump,               // address
  jump_if_true,       // address; condition
  jump_if_false,      // address; condition
  jump_if_unit,       // address; a value that it keeps
  jump_unless_unit,   // address; a value that it keeps if it jumps
  jump_if_case,       // address; pattern, for the subject in `slot`
  jump_if_next_item,  // address. From `slot` on are the sequence, a cursor and the item.
  return_value,       // value
  throw_value,        // value
  fail,               // constant, the cause
};

struct Instruction {
  Code code = Code::jump;
  Operator op = Operator::none;
  std::uint16_t slot = 0;
  int index = 0;
};

/// Where an instruction came from.
struct Origin {
  Position position;
  /// The innermost `try` around it, among its function's handlers, or -1.
  int handler = -1;
};

/// The code at `address` finds the error on top of `depth` other values.
struct Handler {
  int address = 0;
  int depth = 0;
};

struct Function {
  /// A closure's captured cells are its first parameters.
  int captures = 0;
  int parameters = 0;
  int locals = 0;
  bool is_private = false;
  std::vector<Instruction> instructions;
  /// One for each instruction.
  std::vector<Origin> origins;
  std::vector<Handler> handlers;
};

struct Variable {
  enum class Home : std::uint8_t { local, cell_in_local, cell, self };

  Home home = Home::local;
  bool is_constant = false;
  /// A slot, or the number of a top-level variable's cell.
  int index = 0;
};

/// A variable, or a part of one such as `a.b[i]`, that may be changed.
struct Place {
  Variable variable;
  int keys = 0;
  /// A bit for each key, and then for the method, that was written with `?`.
  std::uint64_t optional_links = 0;
  /// The call site of the method that is called on it, if any.
  int site = -1;
};

inline constexpr int most_place_keys = 63;

/// Names, each with the indexes of whatever bears it.
using NameTable = std::map<std::string, std::vector<int>, std::less<>>;

struct Bytecode {
  /// The first is the top level.
  std::vector<Function> functions;
  NameTable function_names;
  std::vector<LentFunction> host_functions;
  std::vector<Value> constants;
  std::vector<CallSite> sites;
  std::vector<Place> places;
  int globals = 0;
  /// How many answers of steady host functions a machine has to remember.
  int answers = 0;
  /// The most slots that any function uses, with its stack.
  int largest_frame = 0;
};

}  // namespace pokeable::rhai
