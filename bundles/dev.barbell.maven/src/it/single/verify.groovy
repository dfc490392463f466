def log = new File(basedir, 'build.log').text
assert log.contains('Recorded 1 test (1 test method)')
assert log.contains('in auto order')
assert log.contains('Failed: app.TaxTest#isAFifth')
assert log.contains('Tests have failed.')
assert new File(basedir, 'target/barbell/report.html').text.contains('TaxTest#isAFifth')
assert new File(basedir, 'target/barbell/TEST-barbell.xml').text.contains('expected: &lt;21&gt; but was: &lt;20&gt;')
assert log.contains('Invalid maximum heap size') && log.contains('Barbell could not do this.')
