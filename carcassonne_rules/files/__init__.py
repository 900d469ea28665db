"""Text into games and boards, and back; other programs' files too. Decides no rule."""
