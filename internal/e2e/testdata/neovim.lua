-- Drives the language server as a user would. An error leaves exit status 1.
local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function request(method, line, character)
  local at = { line = line, character = character }
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = at, range = { start = at, ["end"] = at }, context = { diagnostics = {} } }
  local _, reply = next(vim.lsp.buf_request_sync(0, method, params, 60000))
  return reply.result
end

vim.lsp.start(dofile(vim.env.LSP_CONFIG))
assert(vim.wait(60000, function() return #errors() == 1 end), "no diagnostic arrived")
local found = errors()[1]
local line = vim.api.nvim_buf_get_lines(0, found.lnum, found.lnum + 1, true)[1]
assert(line:sub(found.col + 1) == ": one is due.", "misplaced after an emoji: " .. line:sub(found.col + 1))

assert(request("textDocument/hover", 1, 1).contents.value:find("Codex"), "the hover names no host")
assert(#request("textDocument/completion", 1, 0) > 0, "no key is offered")

vim.lsp.util.apply_workspace_edit(request("textDocument/codeAction", 2, 0)[1].edit, "utf-16")
assert(vim.wait(60000, function() return #errors() == 0 end), "the fix did not clear the diagnostic")
vim.cmd("wq")
