package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/skilllint/skilllint/internal/words"
)

const (
	maxNameBytes = 1024
	zipEncrypted = 0x1
)

// Unzip reads an archive. It refuses one whose paths or links lead out of it,
// or that is past [MaxBytes] or maxFiles unpacked.
func Unzip(archive []byte) (Content, error) {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, errors.New("not a zip archive, or one that was cut off")
	}
	var content Content
	var used allowance
	for _, entry := range reader.File {
		name, err := entryName(entry.Name)
		if err == nil && isSkipped(name) {
			continue
		}
		var file File
		if err == nil {
			file, err = unzipEntry(entry, MaxBytes-used.bytes)
		}
		if err == nil {
			err = used.take(file)
		}
		if err != nil {
			return nil, fmt.Errorf("refused: %s: %w", words.Quote(entry.Name), err)
		}
		file.Name = name
		content = append(content, file)
	}
	if err := content.sorted().checkNames(); err != nil {
		return nil, err
	}
	return content, content.checkLinks()
}

func entryName(stored string) (string, error) {
	// Windows PowerShell stores backslashes.
	name := strings.ReplaceAll(stored, `\`, "/")
	switch {
	case isRooted(name), isRooted(path.Clean(name)), slices.Contains(strings.Split(name, "/"), ".."):
		return "", fmt.Errorf("the path %w", errLeaves)
	case len(name) > maxNameBytes, strings.ContainsRune(name, 0):
		return "", errors.New("no file can have this name")
	}
	return path.Clean(name), nil
}

func isSkipped(name string) bool {
	return name == "." || slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool { return isGit(part) || part == "__MACOSX" })
}

func unzipEntry(entry *zip.File, limit int64) (File, error) {
	mode := entry.Mode()
	file := File{Kind: regularKind(mode)}
	switch {
	case mode.IsDir() || strings.HasSuffix(entry.Name, `\`):
		return File{Kind: Dir}, nil
	case entry.Flags&zipEncrypted != 0:
		return file, errors.New("it is encrypted; unpack the archive first")
	case entry.UncompressedSize64 > uint64(limit):
		// The reader fails on an entry that holds more than it declares.
		return file, errTooLarge
	case mode&fs.ModeSymlink != 0 && entry.UncompressedSize64 <= maxNameBytes:
		file.Kind = Link
	case !mode.IsRegular():
		return file, errors.New("not a file, a folder or a link")
	}
	reader, err := entry.Open()
	if err != nil {
		return file, err
	}
	defer reader.Close()
	file.Data, err = io.ReadAll(reader)
	return file, err
}

// checkNames refuses entries that would be written over or through others.
func (c Content) checkNames() error {
	for i, file := range c {
		if i > 0 && c[i-1].Name == file.Name && (file.Kind != Dir || c[i-1].Kind != Dir) {
			return fmt.Errorf("refused: %s is in the archive twice", words.Quote(file.Name))
		}
		for dir := path.Dir(file.Name); dir != "."; dir = path.Dir(dir) {
			if above, found := c.Get(dir); found && above.Kind != Dir {
				return fmt.Errorf("refused: %s lies below %s, which is not a folder", words.Quote(file.Name), words.Quote(dir))
			}
		}
	}
	return nil
}

// Zip packs the regular files into the folder top of an archive. The same
// content gives the same bytes.
func (c Content) Zip(top string) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range c.Without(func(f File) bool { return !f.isRegular() }) {
		header := &zip.FileHeader{Name: path.Join(top, file.Name), Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
		if header.SetMode(0o644); file.Kind == Executable {
			header.SetMode(0o755)
		}
		entry, err := writer.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot pack %s: %w", file.Name, err)
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
