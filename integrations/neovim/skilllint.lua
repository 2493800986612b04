-- For Neovim 0.11 and later. Copy to ~/.config/nvim/lsp/, then call vim.lsp.enable("skilllint").
return {
  cmd = { "skilllint", "lsp" },
  filetypes = { "markdown", "yaml", "json" },
  root_markers = { ".skilllint.yml", ".skilllint.yaml", ".git" },
}
