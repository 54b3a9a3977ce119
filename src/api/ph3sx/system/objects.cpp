#include <algorithm>

#include "api/object_values.hpp"
#include "api/parameters.hpp"
#include "api/ph3sx/system/cloning.hpp"
#include "api/ph3sx/system/families.hpp"
#include "api/ph3sx/system/object_types.hpp"

namespace tamaya::api::ph3sx::system {
namespace {

using world::kTopPriority;
using world::Object;

using NumberedTable = decltype(ObjectValues::numbered);

NumberedTable* numberedOf(const Object* object) {
  ObjectValues* values = ObjectValues::of(object);
  return values != nullptr ? &values->numbered : nullptr;
}

Value numberedValue(Script& script, int id, std::int64_t key, const Value& fallback) {
  const NumberedTable* table = numberedOf(script.objects.find(id));
  const Value* found = table != nullptr ? table->find(Value(key)) : nullptr;
  return found != nullptr ? *found : fallback;
}

// The original's modes that merge change nothing, so only 0, which replaces, copies.
template <class Table>
int copyTable(Object& to, Object& from, int mode, Table ObjectValues::*table) {
  const Table& source = ObjectValues::madeFor(from).*table;
  const auto count = static_cast<int>(source.size());
  if (mode == 0) ObjectValues::madeFor(to).*table = &to == &from ? Table() : source;
  return count;
}

// Those that ph3 leaves inactive are active in ph3sx.
bool ages(const Object& object) {
  return object.isActive() || object.type() < world::ObjectType::Player ||
         object.type() == world::ObjectType::Plain;
}

void addValues(script::Library& library) {
  library.add("Obj_GetValue(object, key, fallback)", "A stored value, or the fallback.",
              [](Script& script, int id, const Value& key, const Value& fallback) {
                const ObjectValues* values = ObjectValues::of(script.objects.find(id));
                return lookUp(values != nullptr ? &values->table : nullptr, key, fallback);
              });
  library.add("Obj_SetValueI(object, number, value)", "Stores a value on an object, under a number.",
              [](Object& object, std::int64_t key, const Value& value) {
                ObjectValues::madeFor(object).numbered[Value(key)] = value;
              });
  library.add("Obj_GetValueI(object, number)", "A value stored under a number, or no value.",
              [](Script& script, int id, std::int64_t key) { return numberedValue(script, id, key, {}); });
  for (const char* signature :
       {"Obj_GetValueI(object, number, fallback)", "Obj_GetValueDI(object, number, fallback)"}) {
    library.add(signature, "A value stored under a number, or the fallback.",
                [](Script& script, int id, std::int64_t key, const Value& fallback) {
                  return numberedValue(script, id, key, fallback);
                });
  }
  library.add("Obj_DeleteValueI(object, number)", "Removes a value stored under a number.",
              [](Object& object, std::int64_t key) {
                if (NumberedTable* table = numberedOf(&object)) table->erase(Value(key));
              });
  library.add("Obj_IsValueExistsI(object, number)", "Whether a value is stored under a number.",
              [](Object& object, std::int64_t key) {
                const NumberedTable* table = numberedOf(&object);
                return table != nullptr && table->contains(Value(key));
              });
  library.add(
      "Obj_CopyValueTable(to, from, mode)",
      "With mode 0, replaces an object's values by another's. Gives their count.",
      [](Object& to, Object& from, int mode) { return copyTable(to, from, mode, &ObjectValues::table); });
  library.add(
      "Obj_CopyValueTableI(to, from, mode)", "The same as Obj_CopyValueTable, for the values under numbers.",
      [](Object& to, Object& from, int mode) { return copyTable(to, from, mode, &ObjectValues::numbered); });
}

}  // namespace

void addObjects(script::Library& library) {
  library.add("Obj_Create()", "Makes an object that only holds values, and gives its ID.",
              [](Script& script) { return script.create<Object>(world::ObjectType::Plain).id(); });
  library.add("Obj_Clone(object)", "Makes a copy of an object, and gives its ID.",
              [](Script& script, int id) {
                Object* source = script.objects.find(id);
                const Object* copy = source != nullptr ? clone(script, *source) : nullptr;
                return copy != nullptr ? copy->id() : world::kNoObject;
              });
  library.add("Obj_IsExists(object)", "Whether an object has this ID.",
              [](Script& script, int id) { return script.objects.find(id) != nullptr; });
  library.replace("Obj_GetType(object)", "The OBJ_ type of an object, or 255.", [](Script& script, int id) {
    const Object* object = script.objects.find(id);
    return numberOfType(script, object != nullptr ? object->type() : world::ObjectType::Untyped);
  });
  library.add("Obj_GetExistFrame(object)", "For how many frames an object has been updated.",
              [](Script& script, Object& object) {
                return ages(object) ? static_cast<int>(script.objects.ageOf(object)) : 0;
              });
  library.add("Obj_GetParentScriptID(object)", "The ID of the script that an object belongs to, or -1.",
              [](Script& script, int id) {
                const Object* object = script.objects.find(id);
                return object != nullptr ? object->script() : world::kNoScript;
              });
  library.add("Obj_SetParentScriptID(object)", "Makes an object this script's.",
              [](Script& script, Object& object) { object.setScript(script.id); });
  library.add("Obj_SetParentScriptID(object, script)", "Makes an object another script's.",
              [](Object& object, int id) { object.setScript(id); });

  library.replace("Obj_SetRenderPriority(object, priority)",
                  "Sets the drawing order, from 0 (first) to 1, rounded down to a hundredth.",
                  [](Object& object, double priority) {
                    object.setPriority(truncated(std::clamp(priority, 0.0, 1.0) * kTopPriority));
                  });
  library.replace("Obj_SetRenderPriorityI(object, priority)",
                  "Sets the drawing order, from 0 (first) to 100.",
                  [](Object& object, int priority) { object.setPriority(priority); });
  library.convertResults(Value::Kind::Real, {"Obj_GetRenderPriorityI"});
  library.add("SetInvalidPositionReturn(x, y)",
              "Sets the position that an object which does not exist is said to have.",
              [](Script& script, double x, double y) {
                script.session.invalidPosition = {x, y};
              });
  addValues(library);
}

}  // namespace tamaya::api::ph3sx::system
