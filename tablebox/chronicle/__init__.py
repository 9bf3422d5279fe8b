"""The evenings retold, and the heroes’ sheets, as printable pages."""
