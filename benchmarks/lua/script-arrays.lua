-- scenes/script-arrays.dnh at size 10. Prints the result and the seconds.
local total = 0.0

local function slice(values, first, last)
  local copy = {}
  for i = first, last do copy[i - first + 1] = values[i] end
  return copy
end

local function sorted(original)
  local values = slice(original, 1, #original)
  for i = 2, #values do
    local value, at = values[i], i
    while at > 1 and values[at - 1] > value do
      values[at] = values[at - 1]
      at = at - 1
    end
    values[at] = value
  end
  return values
end

local state = 1
for _ = 1, 6000 do
  local values = {}
  for _ = 1, 100 do
    state = (state * 75 + 74) % 65537
    values[#values + 1] = state
  end
  local ordered = sorted(values)
  local text = ""
  for i = 1, 20 do text = text .. ordered[i] .. "," end
  local middle = slice(ordered, 11, 90)
  table.remove(middle, 4)
  total = total + ordered[51] + values[1] + #text + #middle
end
print(total, os.clock())
