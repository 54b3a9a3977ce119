-- scenes/script-math.dnh at size 10. Prints the result and the seconds.
local total = 0.0

local function clamp(value, low, high)
  if value < low then return low end
  if value > high then return high end
  return value
end

local function easeOut(from, to, t) return from + (to - from) * (1 - (1 - t) * (1 - t)) end

for _ = 1, 600 do
  local x, speed = 0.25, 1.5
  for i = 0, 24999 do
    x = x + speed
    if x > 384 or x < 0 then speed = -speed end
    total = total + clamp(easeOut(x, 192.0, i / 25000.0), 32.0, 352.0) / 1024
  end
end
print(total, os.clock())
