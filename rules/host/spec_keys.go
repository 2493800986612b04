package host

const (
	specNameLength        = 64
	specDescriptionLength = 1024
)

// The specification's keys, which other hosts share.
var (
	nameKey = Key{
		Name: "name", Required: true, MaxLength: specNameLength, Evidence: Documented,
		Doc: "The skill's name: lower-case letters, digits and single hyphens, the same as its folder's.",
	}
	descriptionKey = Key{
		Name: "description", Required: true, MaxLength: specDescriptionLength, Evidence: Documented,
		Doc: "What the skill does and when to use it; the model chooses skills by this text.",
	}
	licenseKey       = Key{Name: "license", Evidence: Documented, Doc: "The name of the licence, or of a bundled licence file."}
	compatibilityKey = Key{Name: "compatibility", Evidence: Documented, Doc: "What the skill needs of its environment, such as programs or network access."}
	metadataKey      = Key{Name: "metadata", Type: MapValue, Evidence: Documented, Doc: "Further properties, as a map of strings."}
)

var specKeys = Keys{
	Known: KeyList{
		nameKey,
		descriptionKey,
		{Name: licenseKey.Name, Doc: licenseKey.Doc, Strict: true, Evidence: Documented},
		{Name: compatibilityKey.Name, Doc: compatibilityKey.Doc, MaxLength: 500, Strict: true, Evidence: Documented},
		metadataKey,
		{Name: "allowed-tools", Type: ListValue, Evidence: Documented, Doc: "Tools that are approved in advance, separated by spaces."},
	},
	Closed: true,
	names:  nameRules{badCharacter: Rejected, anyScript: true, badHyphen: Rejected, otherFolder: Rejected},
}
