from cumulative_impact.cli import main

raise SystemExit(main())
