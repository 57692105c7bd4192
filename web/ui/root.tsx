import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { type Language, LanguageContext } from "../i18n/words";
import { cssVariables, LIGHT, type Theme } from "../render/theme";
import "./base.css";

const ThemeContext = createContext<Theme>(LIGHT);
const GuestContext = createContext(false);

export const useTheme = (): Theme => useContext(ThemeContext);

/** True inside somebody else's page, whose scrolling and shortcuts are not ours to take. */
export const useIsGuest = (): boolean => useContext(GuestContext);

interface RootProps {
  language: Language;
  theme: Theme;
  guest?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** Gives its children a language and a theme, in both script and CSS. */
export function Root({ language, theme, guest = false, children, class: extra = "" }: RootProps): VNode {
  return (
    <LanguageContext.Provider value={language}>
      <ThemeContext.Provider value={theme}>
        <GuestContext.Provider value={guest}>
          <div class={`root ${extra}`} lang={language} data-scheme={theme.scheme} style={cssVariables(theme)}>
            {children}
          </div>
        </GuestContext.Provider>
      </ThemeContext.Provider>
    </LanguageContext.Provider>
  );
}
