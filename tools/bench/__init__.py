"""Benchmarks: python tasks.py bench --help"""
