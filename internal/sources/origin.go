package sources

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/folder"
	"github.com/skilllint/skilllint/internal/git"
	"github.com/skilllint/skilllint/loader/skill"
	"github.com/skilllint/skilllint/loader/source"
)

// fetchTimeout limits the fetch of a repository or an archive.
const fetchTimeout = 5 * time.Minute

// Origin is a folder, an archive or a repository that holds skills.
type Origin struct {
	Channel Channel
	// Location is a URL or an absolute path.
	Location       string
	Ref, Subfolder string
}

// ParseOrigin reads what the user typed; abs makes a path absolute.
func ParseOrigin(typed string, abs func(string) string) (Origin, error) {
	full := abs(typed)
	info, err := os.Stat(full)
	switch location, ref, _ := strings.Cut(typed, "#"); {
	case err != nil && isRemote(location):
		return parseRemote(location, ref)
	case err != nil:
		return Origin{}, fmt.Errorf("%s: %w; name a folder, a zip or a git URL", typed, source.Cause(err))
	case info.IsDir() && folder.Exists(full+"/HEAD") && folder.Exists(full+"/objects") && folder.Exists(full+"/refs"):
		return Origin{Channel: Git, Location: full}, nil
	case info.IsDir():
		return Origin{Channel: Folder, Location: full}, nil
	case path.Base(full) == skill.FileName:
		return Origin{Channel: Folder, Location: path.Dir(full)}, nil
	}
	return Origin{Channel: Zip, Location: full}, nil
}

// isRemote follows git: a colon before any slash, unless it ends a drive letter.
func isRemote(location string) bool {
	at := strings.IndexAny(location, `:/\`)
	return at > 1 && location[at] == ':'
}

func parseRemote(location, ref string) (Origin, error) {
	origin := Origin{Channel: Git, Location: location, Ref: ref}
	if address, err := url.Parse(location); err == nil && strings.HasPrefix(address.Scheme, "http") {
		if extension := strings.ToLower(path.Ext(address.Path)); extension == ".zip" || extension == ".skill" {
			return Origin{Channel: Zip, Location: location}, CheckWebURL(location)
		}
		// What a browser shows: /OWNER/REPOSITORY/tree/REF/FOLDER.
		parts := strings.Split(strings.Trim(address.Path, "/"), "/")
		if address.Host == "github.com" && len(parts) > 3 && (parts[2] == "tree" || parts[2] == "blob") {
			address.Path, address.RawQuery = path.Join("/", parts[0], parts[1]), ""
			origin.Location, origin.Ref = address.String(), parts[3]
			origin.Subfolder = path.Join(strings.TrimSuffix(path.Join(parts[4:]...), skill.FileName))
		}
	}
	return origin, origin.Check()
}

// Check refuses what must not be fetched.
func (o Origin) Check() error {
	switch {
	case o.Subfolder != "" && !filepath.IsLocal(o.Subfolder):
		return fmt.Errorf("the subfolder %q leads out of the source", o.Subfolder)
	case !isRemote(o.Location):
		return nil
	case o.Channel == Zip:
		return CheckWebURL(o.Location)
	case o.Channel == Git:
		return checkGitURL(o.Location)
	}
	return fmt.Errorf("%q is not a folder", Redact(o.Location))
}

// checkGitURL refuses what git or ssh would take for an option, and what names
// a helper program: "ext::...", or an unknown scheme.
func checkGitURL(location string) error {
	refusal := fmt.Errorf("%q is not a git URL; use https://, ssh://, file:// or user@host:path", Redact(location))
	before, after, _ := strings.Cut(location, ":")
	if strings.ContainsFunc(location, func(r rune) bool { return r < ' ' }) || strings.HasPrefix(after, ":") {
		return refusal
	}
	if !strings.HasPrefix(after, "//") {
		if strings.HasPrefix(before, "-") || strings.Contains(before, "@-") || strings.HasPrefix(after, "-") || strings.ContainsAny(before, " [") {
			return refusal
		}
		return nil
	}
	address, err := url.Parse(location)
	if err != nil || !slices.Contains([]string{"https", "ssh", "file", "http", "git"}, before) ||
		strings.HasPrefix(address.Host, "-") || strings.HasPrefix(address.User.Username(), "-") {
		return refusal
	}
	return checkEncrypted(address)
}

// title returns the name of the folder that the origin would unpack to.
func (o Origin) title() string {
	location, _, _ := strings.Cut(o.Location, "?")
	name := path.Base(strings.TrimSuffix(strings.ReplaceAll(location, ":", "/"), "/.git"))
	if o.Channel != Folder {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return cmp.Or(strings.Trim(name, `./\`), "skill")
}

// Checkout is an origin's files on this machine.
type Checkout struct {
	Dir string
	// Commit is set for a repository.
	Commit string

	temporary string
}

// Close removes what was fetched.
func (c *Checkout) Close() {
	if c.temporary != "" {
		_ = os.RemoveAll(c.temporary) // the system clears its temporary folder too
	}
}

// Open fetches the origin, if need be. With mayAsk, git may ask for a password.
func (o Origin) Open(ctx context.Context, mayAsk bool) (*Checkout, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	if o.Channel == Folder {
		if _, err := os.Stat(o.Location); err != nil {
			return nil, fmt.Errorf("%s: %w", o.Location, source.Cause(err))
		}
		return &Checkout{Dir: o.Location}, nil
	}
	temporary, err := os.MkdirTemp("", "skilllint-")
	if err != nil {
		return nil, err
	}
	checkout := &Checkout{Dir: path.Join(folder.Resolve(temporary), o.title()), temporary: temporary}
	ctx, cancel := context.WithTimeoutCause(ctx, fetchTimeout, fmt.Errorf("timed out after %s", fetchTimeout))
	defer cancel()
	if o.Channel == Zip {
		err = o.unzip(ctx, checkout.Dir)
	} else if err = os.Mkdir(checkout.Dir, 0o700); err == nil {
		checkout.Commit, err = git.Remote{URL: o.Location, Ref: o.Ref, MayAsk: mayAsk}.Checkout(ctx, checkout.Dir)
	}
	if err != nil {
		checkout.Close()
		return nil, fmt.Errorf("%s: %w", Redact(o.Location), cmp.Or(context.Cause(ctx), err))
	}
	return checkout, nil
}

func (o Origin) unzip(ctx context.Context, dir string) (err error) {
	var archive Reply
	if isRemote(o.Location) {
		archive, err = Download{URL: o.Location, MaxBytes: folder.MaxBytes, Timeout: fetchTimeout}.Get(ctx)
	} else {
		archive.Body, err = source.Disk{}.ReadFile(o.Location, folder.MaxBytes)
	}
	if err != nil {
		return source.Cause(err)
	}
	content, err := folder.Unzip(archive.Body)
	if err != nil {
		return err
	}
	return content.Write(dir)
}

// Read returns the skill in a subfolder, as it is to be installed at dir.
func (c *Checkout) Read(subfolder, dir string) (Version, error) {
	from := path.Join(c.Dir, subfolder)
	// The user's own folders may link anywhere; a stranger's may not.
	if c.temporary != "" && !source.Within(c.Dir, folder.Resolve(from)) {
		return Version{}, fmt.Errorf("refused: %s is a link that leads out of the source", subfolder)
	}
	if !folder.Exists(from) {
		return Version{}, errors.New("the source no longer has the folder " + subfolder)
	}
	content, err := folder.ReadToCopy(from)
	if err != nil {
		return Version{}, err
	}
	return FolderVersion(dir, content)
}
