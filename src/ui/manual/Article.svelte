<script lang="ts">
  import './article.css';

  let { html, anchor }: { html: string; anchor: string } = $props();

  function reveal(article: HTMLElement): void {
    const heading = article.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(anchor)}"]`);
    if (!heading) return scrollTo(0, 0);
    heading.scrollIntoView();
    heading.focus({ preventScroll: true });
  }
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- Made at build time from the project's own docs. -->
<article class="manual" {@attach reveal}>{@html html}</article>
