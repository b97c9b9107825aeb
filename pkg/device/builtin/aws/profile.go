package aws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/credentials/stscreds"
	"gopkg.in/ini.v1"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// profile has the settings of one profile in AWS's shared files. OpenShift hands an operator its role in that form.
type profile map[string]string

// profile returns the source that the chosen profile describes, if it describes one.
func (c credentialChain) profile() (_ credentialSource, found bool, _ error) {
	chosen := cmp.Or(c.env("AWS_PROFILE"), c.env("AWS_DEFAULT_PROFILE"))
	name := cmp.Or(chosen, "default")
	profiles, err := readProfiles(c.env)
	var provider sdk.CredentialsProvider
	switch {
	case err != nil:
	case profiles[name] == nil && chosen != "":
		err = errors.New("AWS_PROFILE names one that is in neither AWS_SHARED_CREDENTIALS_FILE nor AWS_CONFIG_FILE")
	case !profiles[name].hasCredentials():
		return credentialSource{}, false, nil
	default:
		provider, err = c.providerOf(profiles, []string{name})
	}
	if err != nil {
		return credentialSource{}, false, device.NotSent(device.NeedsPerson, "the operator's AWS profile cannot be used: %v", err)
	}
	return credentialSource{"the profile " + name, provider}, true, nil
}

func (p profile) hasCredentials() bool {
	return cmp.Or(p["aws_access_key_id"], p["role_arn"], p["credential_process"], p["sso_role_name"]) != ""
}

// providerOf serves the last profile of a chain, in which each is the source_profile of the one before.
func (c credentialChain) providerOf(profiles map[string]profile, chain []string) (sdk.CredentialsProvider, error) {
	name := chain[len(chain)-1]
	p := profiles[name]
	keys := sdk.Credentials{AccessKeyID: p["aws_access_key_id"], SecretAccessKey: p["aws_secret_access_key"], SessionToken: p["aws_session_token"]}
	var signer sdk.CredentialsProvider
	var err error
	switch {
	// A profile with keys and a role is its own source.
	case keys.HasKeys() && (p["role_arn"] == "" || len(chain) > 1):
		return sdk.CredentialsProviderFunc(func(context.Context) (sdk.Credentials, error) { return keys, nil }), nil
	case p["role_arn"] == "":
		return nil, fmt.Errorf("%s has neither both keys nor a role_arn, and the built-in driver runs no credential_process or single sign-on", name)
	case p["web_identity_token_file"] != "":
		return c.webIdentity(p["role_arn"], p["web_identity_token_file"], p["role_session_name"]), nil
	case slices.Contains(chain[:len(chain)-1], name):
		return nil, fmt.Errorf("the source_profile of %s leads back to it", name)
	case p["source_profile"] != "":
		signer, err = c.providerOf(profiles, append(chain, p["source_profile"]))
	case p["credential_source"] == "Ec2InstanceMetadata", p["credential_source"] == "EcsContainer":
		signer, err = c.host()
	default:
		return nil, fmt.Errorf("%s does not say with which credentials to assume its role", name)
	}
	if err != nil {
		return nil, err
	}
	return stscreds.NewAssumeRoleProvider(c.sts(signer), p["role_arn"], func(o *stscreds.AssumeRoleOptions) {
		o.RoleSessionName = cmp.Or(p["role_session_name"], defaultSessionName)
		if id := p["external_id"]; id != "" {
			o.ExternalID = &id
		}
	}), nil
}

// readProfiles merges the two shared files, of which that with the credentials has the last word. The SDK's own reader
// would bring the clients of three more services with it.
func readProfiles(env builtin.Env) (map[string]profile, error) {
	profiles := map[string]profile{}
	for _, variable := range []string{"AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"} {
		text, err := os.ReadFile(env(variable))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, fmt.Errorf("%s cannot be read: %w", variable, err)
		}
		file, err := ini.LoadSources(ini.LoadOptions{InsensitiveKeys: true, IgnoreInlineComment: true, AllowNestedValues: true}, text)
		if err != nil { // The error quotes a line, which may hold a key.
			return nil, fmt.Errorf("%s does not name an INI file", variable)
		}
		for _, section := range file.Sections() {
			name := strings.TrimSpace(strings.TrimPrefix(section.Name(), "profile "))
			if profiles[name] == nil {
				profiles[name] = profile{}
			}
			maps.Copy(profiles[name], section.KeysHash())
		}
	}
	return profiles, nil
}
