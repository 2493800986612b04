package references

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/skilllint/skilllint/internal/places"
	"github.com/skilllint/skilllint/internal/textscan"
)

// cue is what the words next to a path say about it.
type cue uint8

const (
	noCue cue = iota
	// cueUse: the file is needed in some way, so it must exist.
	cueUse
	// cueRead: the agent is to read it.
	cueRead
	// cueRun: the agent is to run it.
	cueRun
	// cueMake: the agent or a tool writes the file.
	cueMake
	// cueSample: the path illustrates something.
	cueSample
	// cueForeign: the file belongs to a project or to another skill.
	cueForeign
)

// verb is the telling word nearest to a path.
type verb struct {
	kind cue
	word string
	// distance is the number of words between it and the path.
	distance int
}

// tells reports whether the sentence relies on the file.
func (v verb) tells() bool { return v.kind == cueUse || v.kind == cueRead || v.kind == cueRun }

// relies is tells, for a word so near that it can only be about this file.
func (v verb) relies() bool { return v.tells() && v.distance <= 3 }

// commands reports whether the agent is told outright to read or run the file.
func (v verb) commands() bool {
	return (v.kind == cueRead || v.kind == cueRun) && v.distance <= 1 && !v.describes()
}

// describes reports whether the verb says what something does, and gives no order.
func (v verb) describes() bool { return textscan.InList(" reads loads runs calls follows ", v.word) }

func (v verb) runs() bool { return v.kind == cueRun && v.distance == 0 }

// Languages that put spaces between words, in lists for [textscan.InList].
const (
	runWords = " run runs running execute executes executing invoke invokes call calls launch " +
		"python python3 py bash sh zsh node bun deno tsx ruby perl php rscript pwsh powershell source " +
		"ejecuta ejecute ejecutar executa executar rode exécute exécutez exécuter lance lancez führe ausführen starte esegui " +
		"запусти запустите выполни выполните chạy jalankan uruchom "
	readWords = " see read reads load loads open consult follow follows refer cat study " +
		"ver véase vea consulta consulte consultar lee lea leer leia veja siga sigue voir lis lisez lire consultez suivez " +
		"siehe lies lesen vedi leggi zie lees см смотри смотрите прочитай прочитайте прочти читай xem đọc lihat baca zobacz przeczytaj "
	useWords = " reading loading following review check use uses using apply per via with from against details " +
		"documented described defined listed explained covered provided bundled template script helper guide checklist copy fill " +
		"usa utiliza utilisez nutze verwende используй используйте "
	makeWords = " create creates created creating write writes written writing save saves saved saving generate generates generated " +
		"produce produces produced output outputs emit emits add adds put place store stores stored move moved extract extracted split append " +
		"record export exports rename renamed delete deleted remove removed scaffold new touch mkdir tee into becomes cache cached " +
		"crea cree crear crie criar guarda guarde salve escribe escreva genera gere crée créez créer écris enregistre enregistrez " +
		"erstelle schreibe speichere создай создайте сохрани сохраните запиши tạo lưu buat simpan "
	sampleWords  = " eg like say imagine suppose named called placeholder bad wrong incorrect avoid never instead "
	foreignWords = " its their s your repo repository project upstream workspace codebase monorepo checkout "
)

var cueByWord = sync.OnceValue(func() map[string]cue {
	cues := map[string]cue{}
	// A word in two lists has the cue of the later.
	for _, list := range []struct {
		words string
		kind  cue
	}{{foreignWords, cueForeign}, {sampleWords, cueSample}, {makeWords, cueMake}, {useWords, cueUse}, {readWords, cueRead}, {runWords, cueRun}} {
		for word := range strings.FieldsSeq(list.words) {
			cues[word] = list.kind
		}
	}
	return cues
})

// firstUnspacedByte opens the UTF-8 of the kana; Han and Hangul follow.
const firstUnspacedByte = 0xE3

func cueOfWord(word string) cue {
	if word != "" && word[0] >= firstUnspacedByte {
		return cueOfUnspaced(word, true)
	}
	return cueByWord()[word]
}

// unspacedCues are Chinese, Japanese and Korean words, found as substrings.
var unspacedCues = [...]string{
	cueRun:     "运行 执行 调用 執行 運行 実行 실행",
	cueUse:     "使用 按照 根据 使っ 사용 확인 따라",
	cueRead:    "见 見 参考 參考 参阅 参照 阅读 閱讀 读取 讀取 查看 查阅 加载 遵循 読 従 참고 참조 읽 따른",
	cueMake:    "创建 新建 生成 保存 写入 输出 产出 產出 添加 建立 寫入 輸出 作成 出力 追加 書き 생성 저장 작성 출력 추가",
	cueSample:  "例如 比如 例えば 예를 예시",
	cueForeign: "仓库 项目 工程 源码 倉庫 專案 リポジトリ プロジェクト 저장소 프로젝트 업스트림",
}

// cueOfUnspaced returns the cue of the last, or else the first, known word in text.
func cueOfUnspaced(text string, last bool) cue {
	best, bestAt := noCue, -1
	for kind, list := range unspacedCues {
		for word := range strings.FieldsSeq(list) {
			at := strings.Index(text, word)
			if last {
				at = strings.LastIndex(text, word)
			}
			// Before 物, a verb names its product.
			if at >= 0 && !strings.HasPrefix(text[at+len(word):], "物") && (bestAt < 0 || last == (at > bestAt)) {
				best, bestAt = cue(kind), at
			}
		}
	}
	return best
}

// startsWithParticle reports whether text goes on in Japanese or Korean, where
// the verb follows its object.
func startsWithParticle(text string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "`* "))
	return 0x3040 <= r && r <= 0x30FF || 0xAC00 <= r && r <= 0xD7A3
}

// startsWithTask recognises the order in "validate the result with".
func startsWithTask(sentence string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(sentence, " \t\r\n-*_0123456789.)"), " ")
	return textscan.InList(" validate verify check convert generate create build render parse extract fetch analyze analyse compute ", first)
}

func introducesSample(before string) bool {
	return textscan.ContainsAny(before, "e.g.", "e.g,", "for example", "for instance", "such as", "example:", "example**:", "examples**:", "bad:", "bad**:", "wrong:", "wrong**:",
		"ex:", "(ex. ", "z. b.", "z.b.", "por ejemplo", "por exemplo", "par exemple", "например", "例如", "比如", "，如 ", "（如 ", "例:", "例：", "例えば", "예:", "예를") //nolint:misspell // French
}

// isOptional reports whether a sentence wants a file only if it is there.
func isOptional(sentence string) bool {
	return textscan.ContainsAny(sentence, "if it exists", "if exists", "if present", "if available", "if any", "when present", "when available", "(optional", "optional)",
		"gitignore", "git-ignore", "若有", "如有", "可选", "あれば", "있으면", "없으면")
}

func doubtsExistence(sentence string) bool {
	return textscan.ContainsAny(sentence, " exists", " exist?", "not exist", "n't exist", "if there is", "is missing", "if missing", "if absent", "存在",
		"auto-generated", "(generated") || isAnnounced(sentence)
}

// isAnnounced reports whether text says that a file is yet to be written.
func isAnnounced(text string) bool {
	return textscan.ContainsAny(text, "coming soon", "to be created", "to be added", "to be written", "to be documented", "(planned)", "待创建")
}

// isOfAnotherTime reports whether a sentence is about what was, or is yet to be.
func isOfAnotherTime(sentence string) bool {
	return textscan.ContainsAny(sentence, "removed", "deleted", "lacked", "no longer", "formerly", "previously", "earlier version", "deprecated", "planned", "not yet",
		"future", "todo", "is created", "is generated", "is written", "be created", "be generated", "be written", "已删除")
}

func saysInSkillFolder(sentence string) bool {
	return textscan.ContainsAny(sentence, "bundled", "skill directory", "skill folder", "skill's directory", "skill's folder")
}

func saysBundled(sentence string) bool {
	return saysInSkillFolder(sentence) || textscan.ContainsAny(sentence, "this skill", "this directory", "this folder", "same directory", "same folder",
		"next to this", "alongside this", "beside this", "本技能", "同目录", "このスキル", "이 스킬")
}

func saysForeign(sentence string) bool {
	return textscan.ContainsAny(sentence, "repo root", "repository root", "project root", "workspace root", "in the repo", "from the repo",
		"in your project", "in your repo", "in your app", "in your code", "in your work",
		"in the project", "in the target", "in the user", "upstream", "ported from `", "adapted from `", "that skill", "sibling skill", "another skill", "other skill", "仓库", "项目根")
}

// isPlaceholder reports whether a path stands for any file rather than for one.
func isPlaceholder(name string) bool {
	if strings.ContainsAny(name, "{}<>*$|[]…") || textscan.ContainsAny(name, "...", "path/to", "XX", "NN", "YYYY", "xxx") {
		return true
	}
	base := name[strings.LastIndexByte(name, '/')+1:]
	stem, _, _ := strings.Cut(base, ".")
	if counted, found := strings.CutSuffix(stem, "N"); found && counted != "" && (counted == strings.ToLower(counted) || counted[len(counted)-1] > 'Z') {
		return true // phaseN, gate-N
	}
	if first, last, found := strings.Cut(stem, "-"); found && len(stem) <= 5 && digitsOf(stem) == first+last {
		return true // 01-06
	}
	if places.IsScript(base) && stem == strings.ToUpper(stem) && stem != strings.ToLower(stem) && digitsOf(stem) == "" {
		return true // TOOL.py
	}
	stem = strings.ToLower(stem)
	return textscan.InList(" x y z n foo bar baz file filename name topic something whatever file1 file2 skill-name script-name script_name file-name file_name ", stem) ||
		textscan.HasAnyPrefix(stem, "your-", "your_", "my-", "my_", "some-", "some_", "foo-", "foo_")
}
