package e2e

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/skilllint/skilllint/internal/testenv"
	"github.com/skilllint/skilllint/loader/source"
)

// TestPublicSurface pins what programs may rely on. Adding to the file is
// routine; a line that changes or goes breaks somebody.
func TestPublicSurface(t *testing.T) {
	t.Parallel()
	sh := shellIn(t, t.TempDir())
	lines := slices.Concat(commandSurface(sh), ruleSurface(sh), sourceSurface(t))
	slices.Sort(lines)
	testenv.Golden(t, "testdata/surface.txt", strings.Join(slices.Compact(lines), "\n")+"\n")
}

var (
	commandLine = regexp.MustCompile(`(?m)^ +([a-z-]+(?:, [a-z-]+)*)  `)
	flagLine    = regexp.MustCompile(`(?m)^ +(--[a-z-]+)`)
)

func commandSurface(sh *shell, command ...string) (lines []string) {
	usage, options, _ := strings.Cut(sh.run(0, "skilllint", append(command, "--help")...), "OPTIONS:\n")
	for _, flag := range flagLine.FindAllStringSubmatch(options, -1) {
		lines = append(lines, strings.Join(slices.Concat([]string{"flag"}, command, flag[1:]), " "))
	}
	_, commands, _ := strings.Cut(usage, "COMMANDS:\n")
	for _, match := range commandLine.FindAllStringSubmatch(commands, -1) {
		lines = append(lines, strings.Join(slices.Concat([]string{"command"}, command, match[1:]), " "))
		if name, _, _ := strings.Cut(match[1], ","); name != "help" && name != "completion" {
			lines = append(lines, commandSurface(sh, append(slices.Clip(command), name)...)...)
		}
	}
	return lines
}

func ruleSurface(sh *shell) (lines []string) {
	var catalog struct {
		Rules []struct {
			ID, Family string
			Aliases    []string
			Options    []struct{ Name string }
		}
	}
	testenv.Must(sh.t, json.Unmarshal([]byte(sh.run(0, "skilllint", "rules", "--json")), &catalog))
	for _, rule := range catalog.Rules {
		lines = append(lines, strings.Join(append([]string{"rule", rule.Family, rule.ID}, rule.Aliases...), " "))
		for _, option := range rule.Options {
			lines = append(lines, "option "+rule.ID+" "+option.Name)
		}
	}
	return lines
}

// sourceSurface lists the JSON keys of every package, and the exported names of
// those outside internal.
func sourceSurface(t *testing.T) (lines []string) {
	testenv.Must(t, filepath.WalkDir(testenv.Module(), func(name string, _ fs.DirEntry, err error) error {
		dir := path.Dir(source.Rel(testenv.Module(), name))
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(dir, "docs") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if field, ok := node.(*ast.Field); ok && field.Tag != nil && dir != "internal/lsp" {
				if key, _, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ","); key != "" && key != "-" {
					lines = append(lines, "json "+dir+" "+key)
				}
			}
		}
		if !strings.HasPrefix(dir, "internal/") && ast.FileExports(file) {
			for _, exported := range exportedNames(file) {
				lines = append(lines, "go "+dir+" "+exported)
			}
		}
		return nil
	}))
	return lines
}

func exportedNames(file *ast.File) (names []string) {
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			node.Body = nil
			receiver := ""
			if node.Recv != nil {
				receiver = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "."
			}
			if ast.IsExported(receiver + node.Name.Name) {
				names = append(names, receiver+node.Name.Name+strings.TrimPrefix(types.ExprString(node.Type), "func"))
			}
		case *ast.ValueSpec:
			node.Values = nil
			for _, name := range node.Names {
				names = append(names, name.Name)
			}
		case *ast.TypeSpec:
			names = append(names, describeType(node)...)
		}
	}
	return names
}

func describeType(spec *ast.TypeSpec) []string {
	record, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{spec.Name.Name + " " + types.ExprString(spec.Type)}
	}
	lines := []string{spec.Name.Name + " struct"}
	for _, field := range record.Fields.List {
		if field.Names == nil {
			lines = append(lines, spec.Name.Name+" embeds "+types.ExprString(field.Type))
		}
		for _, name := range field.Names {
			lines = append(lines, fmt.Sprintf("%s.%s %s", spec.Name, name, types.ExprString(field.Type)))
		}
	}
	return lines
}
