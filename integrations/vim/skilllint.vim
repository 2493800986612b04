" Copy to ~/.vim/compiler/, then run :compiler skilllint and :make
let current_compiler = 'skilllint'
if exists(':CompilerSet') != 2
  command -nargs=* CompilerSet setlocal <args>
endif

CompilerSet makeprg=skilllint\ --format\ lines
CompilerSet errorformat=%f:%l:%c:\ %t%*[a-z]:\ %m,%-G%.%#
