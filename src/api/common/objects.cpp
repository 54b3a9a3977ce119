#include "api/families.hpp"
#include "api/object_values.hpp"
#include "api/parameters.hpp"
#include "api/steps.hpp"

namespace tamaya::api {
namespace {

using world::Object;

ValueTable* valuesOf(const Object* object) {
  ObjectValues* values = ObjectValues::of(object);
  return values != nullptr ? &values->table : nullptr;
}

}  // namespace

void addObjects(script::Library& library) {
  library.add("Obj_Delete(object)", "Deletes an object.",
              [](Script& script, Object& object) { script.objects.remove(object); });
  library.add("Obj_IsDeleted(object)", "Whether no object has this ID.",
              [](Script& script, int id) { return script.objects.find(id) == nullptr; });
  library.add("Obj_GetType(object)", "The OBJ_ type of an object, or -1.", [](Script& script, int id) {
    const Object* object = script.objects.find(id);
    return object != nullptr ? object->type() : world::ObjectType::Untyped;
  });
  library.add("Obj_SetVisible(object, visible)", "Shows or hides an object.",
              [](Object& object, bool isVisible) { object.isVisible = isVisible; });
  library.add("Obj_IsVisible(object)", "Whether an object is shown.",
              [](Object& object) { return object.isVisible; });
  library.add("Obj_SetRenderPriority(object, priority)", "Sets the drawing order, from 0 (first) to 1.",
              [](Object& object, double priority) { object.setPriorityFraction(priority); });
  library.add("Obj_SetRenderPriorityI(object, priority)", "Sets the drawing order, from 0 (first) to 100.",
              [](Object& object, double priority) { object.setPriority(truncated(priority + 0.5)); });
  library.add("Obj_GetRenderPriority(object)", "The drawing order, from 0 to 1.",
              [](Object& object) { return object.priorityFraction(); });
  library.add("Obj_GetRenderPriorityI(object)", "The drawing order, from 0 to 100.",
              [](Object& object) { return object.priority(); });

  library.add("Obj_SetValue(object, key, value)", "Stores a value on an object.",
              [](Script& script, Object& object, const Value& key, const Value& value) {
                if (put(ObjectValues::madeFor(object).table, key, value)) script.work.spend(steps::kNewEntry);
              });
  library.add("Obj_GetValue(object, key)", "A stored value, or no value.",
              [](Object& object, const Value& key) { return lookUp(valuesOf(&object), key, {}); });
  library.add("Obj_GetValueD(object, key, fallback)", "A stored value, or the fallback.",
              [](Script& script, int id, const Value& key, const Value& fallback) {
                return lookUp(valuesOf(script.objects.find(id)), key, fallback);
              });
  library.add("Obj_DeleteValue(object, key)", "Removes a stored value.",
              [](Object& object, const Value& key) {
                if (ValueTable* values = valuesOf(&object)) values->erase(key);
              });
  library.add("Obj_IsValueExists(object, key)", "Whether a value is stored.",
              [](Object& object, const Value& key) {
                const ValueTable* values = valuesOf(&object);
                return values != nullptr && values->contains(key);
              });
}

}  // namespace tamaya::api
