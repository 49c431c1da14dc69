"""Families: a lasting table, score and daily board for people who know each other."""
