version: "2"
linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gocritic, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: ""
      ignore-rules: [producto]
    depguard:
      # Each layer lists what it may import, so a new package is covered by its path. A final $ means that package only.
      rules:
        game:
          list-mode: strict
          files: ["**/game/**"]
          allow:
            - $gostd
            - spinoff/game
            - spinoff/assets
            - github.com/BurntSushi/toml
            - github.com/editorconfig-checker/editorconfig-checker/v3/pkg/encoding$
            - github.com/fyne-io/oksvg
            - github.com/kovidgoyal/imaging
            - github.com/nicksnyder/go-i18n/v2
            - github.com/srwiley/rasterx
            - github.com/orisano/gosax
            - github.com/xuri/excelize/v2
            - golang.org/x/image
            - golang.org/x/sys
            - golang.org/x/text
            - modernc.org/sqlite
            - pgregory.net/rapid
        # Rules, scenes and messages import neither the store nor a session.
        rules:
          list-mode: lax
          files: ["**/game/*/**", "!**/session/**", "!**/game/store/**", "!**/game/gametest/**", "!**/itemset/**", "!$test"]
          deny:
            - {pkg: spinoff/game, desc: "rules may import only other rules"}
          allow:
            - spinoff/game/contest$
            - spinoff/game/contextio$
            - spinoff/game/csvexport$
            - spinoff/game/draw$
            - spinoff/game/format$
            - spinoff/game/list$
            - spinoff/game/list/importer$
            - spinoff/game/guess$
            - spinoff/game/item$
            - spinoff/game/money$
            - spinoff/game/onebid$
            - spinoff/game/pricing$
            - spinoff/game/showcase$
            - spinoff/game/message$
            - spinoff/game/picture$
            - spinoff/game/showdown$
            - spinoff/game/teams$
            - spinoff/game/wheel$
        # Displays see only scenes: no rules, no store and no toolkit.
        displays:
          list-mode: strict
          files: ["**/ui/display/**", "!$test"]
          allow:
            - $gostd
            - spinoff/assets
            - spinoff/game/format$
            - spinoff/game/message
            - spinoff/game/picture$
            - spinoff/game/scene$
            - spinoff/game/wheel$
            - spinoff/ui/display
            - github.com/boombuler/barcode
            - github.com/go-text/typesetting
            - golang.org/x/image
            - golang.org/x/text
        driver:
          files: ["$all", "!**/ui/desktop/**"]
          deny:
            - {pkg: fyne.io/fyne/v2/app, desc: "only ui/desktop may need OpenGL"}
            - {pkg: github.com/go-gl, desc: "only ui/desktop may need OpenGL"}
        offline:
          files: ["$all"]
          deny:
            - {pkg: net/http, desc: "Spinoff never uses the network"}
            - {pkg: net$, desc: "Spinoff never uses the network"}
  exclusions:
    rules:
      # A function's name starts with a verb, even if that is also its package's name.
      - {path: game/format/, linters: [revive], text: stutters}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
