<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>solver-compare</artifactId>
  <description>Experiments, statistics and reports that compare solvers.</description>

  <properties>
    <tiltyard.forks>2</tiltyard.forks>
    <module.name>org.tiltyard.compare</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-bench</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>solver-judge</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-app</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hipparchus</groupId>
      <artifactId>hipparchus-stat</artifactId>
      <version>4.1</version>
    </dependency>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-solver-api</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
