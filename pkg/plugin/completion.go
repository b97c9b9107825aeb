package plugin

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/picket-operator/picket/api/v1alpha1"
	"github.com/picket-operator/picket/pkg/device/agent"
	"github.com/picket-operator/picket/pkg/plugin/cluster"
	"github.com/picket-operator/picket/pkg/timing"
)

func completeFlag(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, complete))
}

// firstArgument completes a command's only argument.
func firstArgument(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

func startingWith(typed string, names []string) ([]string, cobra.ShellCompDirective) {
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) })
	slices.Sort(names)
	return slices.Compact(names), cobra.ShellCompDirectiveNoFileComp
}

func completeAgents(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, agent.Shipped().Names())
}

func (a *app) completeContexts(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	config, err := a.kube.ToRawKubeConfigLoader().RawConfig()
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	return startingWith(typed, slices.Collect(maps.Keys(config.Contexts)))
}

func (a *app) completeNodes(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, a.namesOf(cmd, corev1.SchemeGroupVersion.WithKind("NodeList")))
}

func (a *app) completeNamespaces(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, a.namesOf(cmd, corev1.SchemeGroupVersion.WithKind("NamespaceList")))
}

func (a *app) completeTemplates(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, a.namesOf(cmd, v1alpha1.GroupVersion.WithKind(cluster.KindTemplate+"List")))
}

func (a *app) completePolicies(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, a.namesOf(cmd, v1alpha1.GroupVersion.WithKind(v1alpha1.KindPolicy+"List")))
}

func (a *app) completeTemplatesAndNodes(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	templates, _ := firstArgument(a.completeTemplates)(cmd, args, typed)
	nodes, _ := a.completeNodes(cmd, args, typed)
	return startingWith(typed, append(templates, nodes...))
}

// namesOf lists the objects of a kind that are in reach. A completion has no place for an error, so then there are none.
func (a *app) namesOf(cmd *cobra.Command, listKind schema.GroupVersionKind) (names []string) {
	ctx, cancel := context.WithTimeout(cmd.Context(), timing.Request) // Or else a silent cluster hangs the shell.
	defer cancel()
	var list metav1.PartialObjectMetadataList
	list.SetGroupVersionKind(listKind)
	if _, err := a.connect(); err != nil || a.ListInReach(ctx, &list) != nil {
		return nil
	}
	for _, item := range list.Items {
		names = append(names, item.Name)
	}
	return names
}
