-- Edits a new game in Neovim, with the plug-in of editors/neovim. $TAMAYA is the program.
local game = vim.fn.tempname() .. '/my 花火'

local function eventually(what, condition)
  assert(vim.wait(20000, condition, 10), 'timed out: ' .. what .. '\n' .. vim.inspect(vim.diagnostic.get()))
end

local function same(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect(actual) .. ' is not ' .. vim.inspect(expected))
end

local function has(text, part)
  assert(text:find(part, 1, true), part .. ' is not in ' .. text)
end

local function edit(name)
  vim.cmd('hide edit ' .. name)
  eventually('the server', function() return next(vim.lsp.buf_get_clients(0)) end)
end

local function go_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, 'there is no ' .. pattern)
end

local function ask(method, more)
  local parameters = vim.tbl_extend('force', vim.lsp.util.make_position_params(), more or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, parameters, 20000))
  return answer.result, answer.error
end

local function by(key, items)
  local found = {}
  for _, item in ipairs(items) do found[item[key]] = item end
  return found
end

local function codes(buffer)
  local found = vim.tbl_map(function(diagnostic) return diagnostic.code or diagnostic.user_data.lsp.code end, vim.diagnostic.get(buffer))
  table.sort(found)
  return table.concat(found, ' ')
end

local function file_of(location)
  return vim.fn.fnamemodify(vim.uri_to_fname(location.uri), ':t')
end

-- Asks at the end of a line that is typed into the task Attack, and takes the line out again.
local function ask_after(line, method)
  go_to('let angle = 0')
  vim.fn.append('.', line .. ' ')
  vim.fn.cursor(vim.fn.line('.') + 1, #line + 1)
  local result = ask(method)
  vim.cmd('delete')
  return result
end

local function diagnostics_follow_unsaved_text()
  vim.cmd([[%s/Wait(60);/WriteLog("弾🎆"); Wiat(60); LoadTexture(GetCurrentScriptDirectory() \~ "IMG\/boss.png");]])
  eventually('two findings', function() return codes(0) == 'compile path-case' end)
  go_to('Wiat')
  local fixes = ask('codeAction', vim.lsp.util.make_range_params())
  same(#fixes, 2)
  vim.lsp.util.apply_workspace_edit(by('title', fixes)['Change to Wait'].edit, 'utf-16')
  vim.lsp.util.apply_workspace_edit(by('title', fixes)['Change to "img/boss.png"'].edit, 'utf-16')
  eventually('no finding', function() return codes(0) == '' end)
end

local function an_edit_to_an_include_reaches_its_script()
  local attack = vim.fn.bufnr()
  edit('boss.dnh')
  vim.cmd('%s/function Wait(frames)/function Wait(frames, more)/')
  eventually('errors in the script', function() return codes(attack) == 'compile compile compile' end)
  same(codes(0), '')
  vim.cmd('%s/, more)/)/')
  eventually('no finding', function() return codes(attack) == '' end)
  edit('attack.dnh')
end

local function completion_knows_the_place()
  local names = by('label', ask_after('Crea', 'completion'))
  has(names.CreateShotA1.detail, 'CreateShotA1(x, y, speed')
  has(names.Wait.documentation.value, 'once the boss is beaten')
  assert(names.angle and names.DS_BALL_M_RED and names.BLEND_ALPHA and names.ascent)
  assert(not names.graphic, "another function's parameter")
  assert(not names.ClosePackage, "a package's built-in")
  assert(by('label', ask_after('LoadSound(GetCurrentScriptDirectory() ~ "sound/', 'completion'))['shot.wav'])
  assert(by('label', ask_after('@', 'completion')).Finalize)
  same(ask_after('// Crea', 'completion'), {})
end

local function signatures_count_commas()
  local help = ask_after('Ring(max(1, 2), [1, 2][0], "a,b" ~ (', 'signatureHelp')
  same({ help.signatures[1].label, help.activeParameter }, { 'Ring(count, speed, angle, graphic)', 2 })
  same(ask_after('ObjMove_SetX(boss, ', 'signatureHelp').signatures[1].parameters[2].label, { 21, 22 })
end

local function hover_explains()
  go_to('CreateShotA1')
  has(ask('hover').contents.value, 'Fires a shot')
  go_to('Ring(24')
  has(ask('hover').contents.value, 'function Ring(count, speed, angle, graphic)\n```\nSpeeds are pixels')
end

local function definitions_cross_includes()
  go_to('CreateBoss()')
  vim.lsp.buf.definition()
  eventually('the jump', function() return vim.fn.expand('%:t') == 'boss.dnh' end)
  same(vim.fn.getline('.'), 'function CreateBoss() {')
  edit('attack.dnh')
  go_to('DS_RICE_S_SKY')
  same(file_of(ask('definition')), 'Default_ShotConst.txt')
  has(select(2, ask('rename', { newName = 'mine' })).message, 'stock file')
  go_to('boss.dnh')
  same(file_of(ask('definition')), 'boss.dnh')
end

local function references_and_renaming_reach_closed_files()
  go_to('CreateBoss()')
  same(vim.tbl_map(file_of, ask('references', { context = { includeDeclaration = false } })), { 'attack.dnh', 'spell.dnh' })
  go_to('angle += 7')
  same(#ask('references', { context = { includeDeclaration = true } }), 4)
  go_to('SHOT_SOUND')
  vim.lsp.util.apply_workspace_edit(ask('rename', { newName = 'BANG' }), 'utf-16')
  assert(by('name', ask('documentSymbol')).Ring)
  vim.cmd('wall')
  has(table.concat(vim.fn.readfile('spell.dnh')), 'PlaySE(BANG)')
  has(vim.fn.system({ vim.env.TAMAYA, 'check', '.' }), 'no errors, no warnings')
end

local passed, problem = xpcall(function()
  vim.g.tamaya_command = { vim.env.TAMAYA, 'lsp' }
  vim.fn.system({ vim.env.TAMAYA, 'new', game, '--kind', 'stage' })
  vim.api.nvim_set_current_dir(game)
  edit('attack.dnh')
  diagnostics_follow_unsaved_text()
  an_edit_to_an_include_reaches_its_script()
  completion_knows_the_place()
  signatures_count_commas()
  hover_explains()
  definitions_cross_includes()
  references_and_renaming_reach_closed_files()
end, debug.traceback)
io.stderr:write('\n', problem or 'passed', '\n')
vim.cmd(passed and 'qall!' or 'cquit')
