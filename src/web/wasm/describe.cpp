// The table of queries as JSON, in the shape that package/wasm.d.ts declares. Only bundle.js runs
// this, so it is a module of its own, and no part of the download.
#include "table/queries.hpp"

extern "C" [[clang::import_name("print")]] void print_text(const char* text);

namespace segcircle::web {
namespace {

void print(auto... texts) { (print_text(texts), ...); }

/// A JSON array. Call `next` before printing each item.
class List {
 public:
  List() { print("["); }
  ~List() { print("]"); }

  void next() {
    print(separator_);
    separator_ = ",";
  }

 private:
  const char* separator_ = "";
};

template <class Type>
void print_type(const Type& value, bool is_radius = false);

void print_fields(const auto& record) {
  List fields;
  table::each_field(record, [&](auto field, const auto& member) {
    fields.next();
    print("[\"", field.name, "\",");
    print_type(member, field.is_radius);
    print("]");
  });
}

void print_names(const auto& names) {
  List list;
  for (const char* name : names) {
    list.next();
    print("\"", name, "\"");
  }
}

template <class Type>
void print_type(const Type& value, bool is_radius) {
  print(R"({"is":)");
  if constexpr (table::is_optional<Type> || table::IsUpToTwo<Type>) {
    print(table::is_optional<Type> ? R"("optional")" : R"("list")", R"(,"of":)");
    print_type(typename Type::value_type{});
    if constexpr (std::is_same_v<Type, ArcCrossings>) print(R"(,"flag":"overlaps")");
  } else if constexpr (table::is_record<Type>) {
    print(R"("record","kind":")", table::kind_of<Type>(), R"(","fields":)");
    print_fields(value);
  } else if constexpr (std::is_enum_v<Type>) {
    print(R"("enum","names":)");
    print_names(table::names_of(value));
  } else if constexpr (std::is_same_v<Type, bool>) {
    print(R"("flag")");
  } else if constexpr (table::is_vector<Type>) {
    print(R"("vector")");
  } else {
    print("\"", is_radius ? "radius" : table::kind_of<Type>(), "\"");
  }
  print("}");
}

template <class Type>
void print_argument(const Type& value, List& arguments) {
  arguments.next();
  print("[\"", table::kind_of<Type>(), "\",");
  print_type(value);
  print("]");
}

void print_arguments(const auto&... each) {
  List arguments;
  (print_argument(each, arguments), ...);
}

}  // namespace

/// Space has the same forms in the same order, with one more axis to each point. Only the last,
/// which are of arcs, it lacks.
extern "C" void describe() {
  int in_space = 0;
  table::each_form<detail::InSpace>([&](const char* /*name*/, auto /*form*/) { ++in_space; });
  List forms;
  table::each_form<detail::InPlane>([&]<class Form>(const char* name, Form /*form*/) {
    forms.next();
    print(R"({"query":")", name, R"(","takes":)");
    std::apply([](const auto&... each) { print_arguments(each...); }, typename Form::Arguments{});
    print(R"(,"gives":)");
    print_type(typename Form::Result{});
    print(in_space-- > 0 ? "}" : R"(,"is_of_arcs":true})");
  });
}

}  // namespace segcircle::web
