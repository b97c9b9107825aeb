package azure

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/picket-operator/picket/pkg/device"
	"github.com/picket-operator/picket/pkg/device/builtin"
)

// The versions of Microsoft.Compute's API.
const (
	// cloudAPIVersion tells of hibernation, and is old enough for the sovereign clouds.
	cloudAPIVersion = "2024-03-01"
	// stackAPIVersion is the one in Azure Stack Hub's profile 2020-09-01-hybrid.
	stackAPIVersion = "2020-06-01"
)

// cloud is Azure itself, one of its sovereign clouds, or an Azure Stack Hub.
type cloud struct {
	// resourceManager is a host, and so is loginHost. An Azure Stack Hub has none, since it is asked for its own.
	resourceManager, loginHost string
}

func (c cloud) isStack() bool { return c.loginHost == "" }

func (c cloud) apiVersion() string {
	if c.isStack() {
		return stackAPIVersion
	}
	return cloudAPIVersion
}

// knownCloud is a cloud that Microsoft runs.
type knownCloud struct {
	// names are the values of --cloud, as shortName leaves them.
	names           []string
	resourceManager string
	// loginHosts are aliases of one service. The first is the default.
	loginHosts []string
}

// knownClouds begins with the public cloud.
var knownClouds = []knownCloud{
	{[]string{"", "public", "global", "commercial", "default"}, "management.azure.com",
		[]string{"login.microsoftonline.com", "login.microsoft.com", "login.windows.net", "sts.windows.net"}},
	{[]string{"china"}, "management.chinacloudapi.cn",
		[]string{"login.chinacloudapi.cn", "login.partner.microsoftonline.cn"}},
	{[]string{"usgov", "usgovernment", "government"}, "management.usgovcloudapi.net",
		[]string{"login.microsoftonline.us", "login.usgovcloudapi.net", "login-us.microsoftonline.com"}},
	{[]string{"germany", "german"}, "management.microsoftazure.de",
		[]string{"login.microsoftonline.de"}},
}

// hasLoginHost is also true of a region's own host, such as westus2.login.microsoft.com.
func (c knownCloud) hasLoginHost(host string) bool {
	return slices.ContainsFunc(c.loginHosts, func(own string) bool { return strings.HasSuffix("."+host, "."+own) })
}

// shortName makes "public" of AzurePublicCloud and of AZURE_PUBLIC_CLOUD, which are the names that Azure's tools use.
func shortName(name string) string {
	return strings.NewReplacer("azure", "", "cloud", "", "_", "", "-", "", " ", "").Replace(strings.ToLower(name))
}

// chooseCloud goes by --cloud, or else by AZURE_AUTHORITY_HOST, which workload identity sets. Where the agent takes
// whatever it does not know for the public cloud, this refuses it: another cloud's credentials must not be sent there.
func chooseCloud(settings builtin.Settings, env builtin.Env) (cloud, error) {
	name, endpoint := settings.Values[flagCloud], settings.Values[flagMetadataEndpoint]
	if shortName(name) == "stack" {
		return stackAt(endpoint)
	}
	named := slices.IndexFunc(knownClouds, func(c knownCloud) bool { return slices.Contains(c.names, shortName(name)) })
	loginHost := strings.TrimRight(strings.TrimPrefix(strings.ToLower(env("AZURE_AUTHORITY_HOST")), "https://"), "/")
	owner := slices.IndexFunc(knownClouds, func(c knownCloud) bool { return c.hasLoginHost(strings.TrimSuffix(loginHost, ":443")) })
	switch {
	case named < 0:
		return cloud{}, errors.New("--cloud must be public, china, usgov, germany or stack")
	case endpoint != "":
		return cloud{}, errors.New("--metadata-endpoint needs --cloud: stack")
	case name == "" && owner >= 0:
		return cloud{knownClouds[owner].resourceManager, loginHost}, nil
	case name == "" && loginHost != "":
		return cloud{}, errors.New("--cloud is needed, since the operator's AZURE_AUTHORITY_HOST is not the login host of a known cloud")
	case loginHost == "" || owner >= 0 && owner != named:
		loginHost = knownClouds[named].loginHosts[0]
	}
	return cloud{knownClouds[named].resourceManager, loginHost}, nil
}

func stackAt(endpoint string) (cloud, error) {
	parsed, err := url.Parse(strings.TrimRight(endpoint, "/"))
	if err != nil || parsed.Host == "" || *parsed != (url.URL{Scheme: "https", Host: parsed.Host}) {
		return cloud{}, errors.New("--metadata-endpoint must be the https:// URL of Azure Stack Hub's Resource Manager, without a path")
	}
	return cloud{resourceManager: parsed.Host}, nil
}

// authority is where to ask for a token, and what to ask it for.
type authority struct {
	host, audience string
	// adfs is true of Active Directory Federation Services, which have no tenants.
	adfs bool
}

func (c cloud) authority(ctx context.Context, client *http.Client) (authority, error) {
	if !c.isStack() {
		return authority{host: c.loginHost, audience: "https://" + c.resourceManager}, nil
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+c.resourceManager+"/metadata/endpoints?api-version=2015-01-01", nil)
	if err != nil {
		return authority{}, err
	}
	reply, err := builtin.DoHTTP(client, req)
	if err != nil {
		return authority{}, err
	}
	var metadata struct {
		Authentication struct {
			LoginEndpoint string
			Audiences     []string
		}
	}
	if json.Unmarshal(reply.Body, &metadata) == nil && len(metadata.Authentication.Audiences) > 0 {
		if login, err := url.Parse(metadata.Authentication.LoginEndpoint); err == nil && login.Host != "" {
			return authority{host: login.Host, audience: metadata.Authentication.Audiences[0], adfs: strings.Trim(login.Path, "/") == "adfs"}, nil
		}
	}
	return authority{}, device.NotSent(device.Retry, "the server at --metadata-endpoint does not say where to log in (HTTP %d)", reply.Status)
}
