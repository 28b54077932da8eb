// Where the person is on the page: Back returns there, and the focus stays near their work when its control goes.

import { useLayoutEffect } from 'preact/hooks';

/** A view that is fetched needs a moment to grow to the place. */
const PATIENCE_MS = 2000;

function keepFocusNear(): void {
  let around: Element[] = [];
  addEventListener('focusin', ({ target }) => {
    around = [];
    for (let each = target as Element | null; each; each = each.parentElement) around.push(each);
  });
  new MutationObserver(() => {
    if (
      document.activeElement !== document.body ||
      around[0]?.isConnected !== false ||
      around.some((each) => each.matches('dialog'))
    )
      return;
    // Never another text field or button: the next key would act on a different todo.
    const area = around.find((each) => each.isConnected && each.matches('section, main'));
    (area?.querySelector<HTMLElement>(':scope > [tabindex="-1"]') ?? document.querySelector('main'))?.focus({
      preventScroll: true,
    });
  }).observe(document.body, { childList: true, subtree: true });
}

export function usePlace(hash: string): void {
  useLayoutEffect(() => {
    history.scrollRestoration = 'manual';
    const remember = (): void => history.replaceState({ top: scrollY }, '');
    for (const name of ['click', 'scrollend']) addEventListener(name, remember, true);
    keepFocusNear();
  }, []);
  useLayoutEffect(() => {
    const top = history.state?.top ?? 0;
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, top);
    if (Math.abs(scrollY - top) < 1) return undefined;
    const growth = new ResizeObserver(() => scrollTo(0, top));
    growth.observe(document.body);
    setTimeout(() => growth.disconnect(), PATIENCE_MS);
    return () => growth.disconnect();
  }, [hash]);
}
