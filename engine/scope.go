package engine

import (
	"path"
	"sync"

	"github.com/skilllint/skilllint/engine/config"
	"github.com/skilllint/skilllint/loader/source"
	"github.com/skilllint/skilllint/rules"
	"github.com/skilllint/skilllint/rules/host"
)

// scopes works out the project root and the targets at each place.
type scopes struct {
	options *Options

	mutex        sync.Mutex
	repositories map[string]string
	detectors    map[string]*host.Detector
}

func newScopes(options *Options) *scopes {
	return &scopes{options: options, repositories: map[string]string{}, detectors: map[string]*host.Detector{}}
}

// of returns the scope of the document at file, also reached through aliases.
func (s *scopes) of(file string, aliases []string, profile *config.Profile) rules.Scope {
	scope := rules.Scope{Root: s.rootOf(path.Dir(file)), Targets: s.options.Targets, Settings: &profile.Settings}
	if scope.Targets.IsZero() {
		scope.Targets = profile.Targets
	}
	if scope.Targets.IsZero() {
		scope.Targets = s.detector(scope.Root).Detect(file)
		for _, alias := range aliases {
			scope.Targets = scope.Targets.Merge(s.detector(scope.Root).Detect(alias))
		}
	}
	return scope
}

// ofRun returns the scope of the first linted path, without detected targets.
func (s *scopes) ofRun() rules.Scope {
	dir := s.options.WorkDir
	if len(s.options.Paths) > 0 {
		dir = s.folderOf(s.options.Paths[0])
	}
	return rules.Scope{Root: s.rootOf(dir), Targets: s.options.Targets, Settings: &s.options.Config.Profile.Settings}
}

func (s *scopes) rootOf(dir string) string {
	if s.options.Root != "" {
		return s.options.Root
	}
	if repository := s.repositoryOf(dir); repository != "" {
		return repository
	}
	if source.Within(s.options.WorkDir, dir) {
		return s.options.WorkDir
	}
	for _, named := range s.options.Paths {
		if source.Within(named, dir) {
			return named
		}
	}
	return dir
}

func (s *scopes) folderOf(named string) string {
	if info, err := s.options.FS.Stat(named); err == nil && info.IsDir() {
		return named
	}
	return path.Dir(named)
}

// repositoryOf asks the disk once for each folder that documents share.
func (s *scopes) repositoryOf(dir string) string {
	if _, err := s.options.FS.Lstat(source.Abs(dir, ".git")); err == nil {
		return dir
	}
	parent := source.Abs(dir, "..")
	if parent == dir {
		return ""
	}
	s.mutex.Lock()
	repository, known := s.repositories[parent]
	s.mutex.Unlock()
	if !known {
		repository = s.repositoryOf(parent)
		s.mutex.Lock()
		s.repositories[parent] = repository
		s.mutex.Unlock()
	}
	return repository
}

func (s *scopes) detector(root string) *host.Detector {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.detectors[root] == nil {
		s.detectors[root] = host.NewDetector(s.options.FS, root)
	}
	return s.detectors[root]
}
