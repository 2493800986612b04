package host

import (
	"fmt"
	"path"

	"github.com/skilllint/skilllint/internal/words"
)

// Explain words a fault of c as a lower-case clause.
func (l *Layout) Explain(c Candidate, fault Fault) string {
	switch fault {
	case Misnamed:
		return fmt.Sprintf("the file is named %s, not %s", path.Base(c.Path), SkillFile)
	case LinkedFile:
		return SkillFile + " is a symbolic link"
	case FileLinksOut:
		return SkillFile + " is a symbolic link that leaves the skill's folder"
	case TooLarge:
		return fmt.Sprintf("the file has %s bytes; the limit is %s", words.Number(int(c.Skill.File.Size)), words.Number(l.MaxBytes))
	case InRoot:
		return fmt.Sprintf("%s lies directly in %s, not in a folder of its own", SkillFile, c.Site.Path)
	case RootIsSkill:
		return fmt.Sprintf("a %s directly in %s makes the whole root one skill", SkillFile, c.Site.Path)
	case Nested:
		return fmt.Sprintf("the skill lies inside the skill %q", path.Base(path.Dir(c.Parent())))
	case DotFolder:
		return fmt.Sprintf("a folder in %q starts with a dot", c.folders())
	case Vendored:
		return "the skill lies in node_modules"
	case TooDeep:
		if l.MaxDepth == 1 {
			return fmt.Sprintf("the skill is in the category folder %q, not directly in %s", path.Dir(c.folders()), c.Site.Path)
		}
		return fmt.Sprintf("the skill is %d folders below %s; the limit is %d", c.Depth(), c.Site.Path, l.MaxDepth)
	case ReservedFolder:
		return fmt.Sprintf("the folder name %q is reserved or holds a refused character", c.folders())
	case FolderLinksOut:
		return "the skill's folder is reached by a link that leaves " + c.Site.Path
	case HardLinked:
		return SkillFile + " has a second hard link"
	case TooMany:
		return fmt.Sprintf("only the first %d skills in %s are loaded", l.MaxPerRoot, c.Site.Path)
	default:
		return "another skill has the same name"
	}
}
