"""Families: a lasting table and score for people who know each other."""
