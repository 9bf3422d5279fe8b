"""What the worlds share: alter egos, opponents, ordeals, forms and exact odds."""
