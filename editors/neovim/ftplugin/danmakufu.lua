vim.bo.commentstring = '// %s'
vim.bo.smartindent = true
vim.bo.omnifunc = 'v:lua.vim.lsp.omnifunc'
vim.bo.tagfunc = 'v:lua.vim.lsp.tagfunc'

local config = { name = 'tamaya', cmd = vim.g.tamaya_command or { 'tamaya', 'lsp' }, root_dir = vim.fn.getcwd() }

if vim.lsp.start then
  vim.lsp.start(config)
else
  -- Neovim 0.7 does not share a client between buffers by itself.
  vim.g.tamaya_client = vim.g.tamaya_client or vim.lsp.start_client(config)
  vim.lsp.buf_attach_client(0, vim.g.tamaya_client)
  vim.keymap.set('n', 'K', vim.lsp.buf.hover, { buffer = true })
end
